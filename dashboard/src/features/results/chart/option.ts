import type { EChartsOption, LineSeriesOption } from 'echarts';
import type { Line, Plot } from './plot';

export const colours = ['#868e96', '#5c7cfa', '#f76707', '#12b886', '#cc5de8', '#15aabf', '#e64980'];
const dashes = ['dashed', 'solid', 'dotted'] as const;
const symbols = ['rect', 'circle', 'triangle', 'diamond'];

const inks = {
  light: { text: '#5f6773', grid: '#e4e7eb', paper: '#fff' },
  dark: { text: '#a3a7ae', grid: '#393a3c', paper: '#242424' },
};

function seriesOf({ name, look, points }: Line): LineSeriesOption[] {
  const color = colours[look % colours.length];
  const known = points.filter(Boolean).length;
  const line: LineSeriesOption = {
    type: 'line',
    name,
    color,
    data: points.map((point) => point?.estimate),
    lineStyle: { type: dashes[look % dashes.length], width: 2 },
    symbol: symbols[look % symbols.length],
    symbolSize: 6,
    showSymbol: known <= 31,
  };
  if (points.every((point) => point?.lower === undefined)) return [line];
  // A band is an unseen line along its lower edge, with its height stacked on top. One point has a stroke instead.
  const edge: LineSeriesOption = {
    type: 'line',
    name,
    color,
    stack: name,
    stackStrategy: 'all',
    symbol: 'none',
    silent: true,
    lineStyle: { opacity: 0 },
  };
  const strokes = points.flatMap((point, at) =>
    known === 1 && point ? [[{ coord: [at, point.lower ?? 0] }, { coord: [at, point.upper ?? 0] }]] : [],
  );
  return [
    {
      ...line,
      markLine: {
        silent: true,
        symbol: 'none',
        precision: 12,
        label: { show: false },
        lineStyle: { type: 'solid', width: 10, opacity: 0.2 },
        data: strokes as [object, object][],
      },
    },
    { ...edge, data: points.map((point) => point?.lower) },
    {
      ...edge,
      data: points.map((point) => point && (point.upper ?? 0) - (point.lower ?? 0)),
      areaStyle: { opacity: 0.16 },
    },
  ];
}

/** An element rather than markup, since variants are named by users. */
function tooltipOf({ labels, lines, format, gap = 'too little data' }: Plot, at: number): HTMLElement {
  const figures = lines.map(({ name, points }) => {
    const { estimate, lower, upper } = points[at] ?? {};
    const range = lower === undefined || upper === undefined ? '' : ` (${format(lower)} to ${format(upper)})`;
    return `${name}: ${estimate === undefined ? gap : format(estimate)}${range}`;
  });
  const element = document.createElement('div');
  element.style.whiteSpace = 'pre-line';
  element.textContent = [labels[at], ...figures].join('\n');
  return element;
}

export function optionOf(plot: Plot, scheme: keyof typeof inks): EChartsOption {
  const { text, grid, paper } = inks[scheme];
  const textStyle = { color: text, fontFamily: 'Inter Variable, sans-serif', fontSize: 12 };
  return {
    animation: false,
    textStyle,
    grid: { left: 4, right: 20, top: 10, bottom: 34, outerBoundsMode: 'same' },
    legend: {
      type: 'scroll',
      bottom: 0,
      textStyle,
      itemGap: 20,
      pageTextStyle: textStyle,
    },
    tooltip: {
      trigger: 'axis',
      confine: true,
      backgroundColor: paper,
      borderColor: grid,
      textStyle,
      formatter: (items) => tooltipOf(plot, [items].flat()[0]?.dataIndex ?? 0),
    },
    xAxis: {
      type: 'category',
      data: plot.labels,
      boundaryGap: plot.labels.length === 1,
      axisTick: { show: false },
      axisLine: { lineStyle: { color: text } },
      axisLabel: { color: text, hideOverlap: true, margin: 12 },
    },
    yAxis: {
      type: 'value',
      ...plot.range,
      splitNumber: 4,
      minInterval: plot.counts ? 1 : undefined,
      axisLabel: {
        color: text,
        formatter: plot.format,
        showMinLabel: !plot.range,
        showMaxLabel: !plot.range,
      },
      splitLine: { lineStyle: { color: grid }, showMinLine: !plot.range, showMaxLine: !plot.range },
    },
    series: plot.lines.flatMap(seriesOf),
  };
}
