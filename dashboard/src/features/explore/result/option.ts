import type { EChartsOption, LineSeriesOption, SeriesOption } from 'echarts';
import { colours, optionOf } from '../../results/chart/option';
import type { Series } from './series';

export type Shape = 'line' | 'bar' | 'histogram';

const compact = new Intl.NumberFormat('en-US', { notation: 'compact', maximumSignificantDigits: 4 });

const FAINT = 0.3;

/** The way to a partial bucket is faint, or every morning would look like a fall. */
function linesOf({ ticks }: Series, lines: readonly LineSeriesOption[]): LineSeriesOption[] {
  if (!ticks.some(({ isPartial }) => isPartial) || ticks.every(({ isPartial }) => isPartial))
    return [...lines];
  return lines.flatMap((line): LineSeriesOption[] => {
    if (line.stack) return [line];
    const only = (isKept: (at: number) => boolean | undefined): LineSeriesOption['data'] =>
      (line.data as (number | undefined)[]).map((point, at) => (isKept(at) ? point : undefined));
    const faint = { itemStyle: { opacity: FAINT }, lineStyle: { ...line.lineStyle, opacity: FAINT } };
    return [
      { ...line, data: only((at) => !ticks[at]?.isPartial) },
      { ...line, ...faint, data: only((at) => [at - 1, at, at + 1].some((near) => ticks[near]?.isPartial)) },
    ];
  });
}

function barsOf({ plot, measure, ticks }: Series, shape: Shape): SeriesOption[] {
  return plot.lines.map(({ name, look, points }) => ({
    type: 'bar',
    name,
    color: colours[look % colours.length],
    data: points.map((point, at) => ({
      value: point?.estimate,
      itemStyle: { opacity: ticks[at]?.isPartial ? FAINT : 1 },
    })),
    stack: measure.additive ? 'all' : undefined,
    barCategoryGap: shape === 'histogram' ? '6%' : '25%',
    barMaxWidth: shape === 'histogram' ? undefined : 72,
  }));
}

export function chartOptionOf(series: Series, shape: Shape, scheme: 'light' | 'dark'): EChartsOption {
  const { plot, marks, ticks } = series;
  const base = optionOf(plot, scheme);
  const hasLegend = plot.lines.length > 1;
  const starts = { formatter: (_: string, at: number) => compact.format(Number(ticks[at]?.cell)) };
  const [xAxis, yAxis] = [base.xAxis, base.yAxis] as { axisLabel: object }[];
  return {
    ...base,
    grid: { ...base.grid, bottom: hasLegend ? 34 : 4 },
    legend: { ...base.legend, show: hasLegend },
    xAxis: {
      ...xAxis,
      boundaryGap: true,
      axisLabel: {
        ...xAxis?.axisLabel,
        ...(shape === 'histogram' ? starts : { formatter: (label: string) => label }),
        width: 120,
        overflow: 'truncate',
      },
    },
    yAxis: {
      ...yAxis,
      axisLabel: { ...yAxis?.axisLabel, formatter: (value: number) => compact.format(value) },
    },
    series: [
      ...(shape === 'line' ? linesOf(series, base.series as LineSeriesOption[]) : barsOf(series, shape)),
      { type: 'scatter', data: marks, symbol: 'diamond', symbolSize: 14, color: '#f03e3e', silent: true },
    ],
  };
}
