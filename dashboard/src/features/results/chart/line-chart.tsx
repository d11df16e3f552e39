import { useComputedColorScheme } from '@mantine/core';
import { LineChart as Lines } from 'echarts/charts';
import { GridComponent, LegendComponent, MarkLineComponent, TooltipComponent } from 'echarts/components';
import { getInstanceByDom, init, use as register } from 'echarts/core';
import { SVGRenderer } from 'echarts/renderers';
import { type ReactNode, useEffect, useRef } from 'react';
import { optionOf } from './option';
import { CHART_HEIGHT, type Plot } from './plot';

register([Lines, GridComponent, LegendComponent, MarkLineComponent, TooltipComponent, SVGRenderer]);

export default function LineChart({ plot }: { plot: Plot }): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const scheme = useComputedColorScheme();

  useEffect(() => {
    if (!frame.current) return;
    const chart = init(frame.current, null, { renderer: 'svg' });
    const observer = new ResizeObserver(() => chart.resize());
    observer.observe(frame.current);
    return () => {
      observer.disconnect();
      chart.dispose();
    };
  }, []);

  useEffect(() => {
    if (frame.current)
      getInstanceByDom(frame.current)?.setOption(optionOf(plot, scheme), { replaceMerge: 'series' });
  }, [plot, scheme]);

  return (
    <div
      ref={frame}
      role="img"
      aria-label={plot.description}
      style={{ height: CHART_HEIGHT, overflow: 'hidden' }}
    />
  );
}
