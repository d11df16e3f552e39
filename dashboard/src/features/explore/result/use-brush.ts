import { useElementSize, useMergedRef } from '@mantine/hooks';
import { getInstanceByDom } from 'echarts/core';
import {
  type ComponentProps,
  type CSSProperties,
  type PointerEvent,
  type RefObject,
  useEffect,
  useState,
} from 'react';

/** The places of two ticks, in either order. */
export type Ends = readonly [number, number];

const steps: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

/** Picks a range of a chart's ticks by dragging, or with the arrow keys, Shift and Enter. */
export function useBrush(
  frame: RefObject<HTMLDivElement | null>,
  count: number,
  chosen: Ends | undefined,
  onChoose: (first: number, last: number) => void,
): { props: ComponentProps<'div'>; ends: Ends | undefined; shade: CSSProperties | undefined } {
  const [draft, setDraft] = useState<Ends>();
  const [shade, setShade] = useState<CSSProperties>();
  const size = useElementSize();
  const ends = draft ?? chosen;
  const [first, last] = ends ? [Math.min(...ends), Math.max(...ends)] : [];
  const within = (at: number): number => Math.max(0, Math.min(count - 1, at));

  useEffect(() => {
    const chart = frame.current && getInstanceByDom(frame.current);
    const xOf = (at: number): number => chart?.convertToPixel({ xAxisIndex: 0 }, at) ?? 0;
    // After the chart has taken its new size.
    const request = requestAnimationFrame(() => {
      const half = count > 1 ? (xOf(1) - xOf(0)) / 2 : 40;
      setShade(
        first === undefined || last === undefined
          ? undefined
          : { left: xOf(first) - half, width: xOf(last) - xOf(first) + 2 * half },
      );
    });
    return () => cancelAnimationFrame(request);
  }, [frame, first, last, count, size.width]);

  const tickAt = (
    { clientX, clientY, currentTarget }: PointerEvent,
    anywhere = false,
  ): number | undefined => {
    const { left, top } = currentTarget.getBoundingClientRect();
    const chart = frame.current && getInstanceByDom(frame.current);
    if (!chart || !(anywhere || chart.containPixel('grid', [clientX - left, clientY - top])))
      return undefined;
    return within(chart.convertFromPixel({ xAxisIndex: 0 }, clientX - left));
  };
  const finish = (): void => {
    if (draft) onChoose(Math.min(...draft), Math.max(...draft));
    setDraft(undefined);
  };

  const props: ComponentProps<'div'> = {
    ref: useMergedRef(size.ref),
    tabIndex: 0,
    onPointerDown: (event) => {
      const at = event.button === 0 ? tickAt(event) : undefined;
      if (at === undefined) return setDraft(undefined);
      event.currentTarget.setPointerCapture(event.pointerId);
      setDraft([at, at]);
    },
    onPointerMove: (event) => {
      if (draft && event.buttons === 1) setDraft([draft[0], tickAt(event, true) ?? draft[1]]);
    },
    onPointerUp: finish,
    onPointerCancel: () => setDraft(undefined),
    onBlur: () => setDraft(undefined),
    onKeyDown: (event) => {
      const step = steps[event.key];
      if (event.key === 'Enter') finish();
      if (event.key === 'Escape') setDraft(undefined);
      if (step === undefined) return;
      event.preventDefault();
      const at = within((ends?.[1] ?? (step > 0 ? -1 : count)) + step);
      setDraft([event.shiftKey ? (ends?.[0] ?? at) : at, at]);
    },
  };
  return { props, ends, shade };
}
