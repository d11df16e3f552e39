import type { EChartsOption, SeriesOption } from 'echarts';
import { colours, optionOf } from '../../results/chart/option';
import type { Series } from './series';

export type Shape = 'line' | 'bar' | 'histogram';

const compact = new Intl.NumberFormat('en-US', { notation: 'compact', maximumSignificantDigits: 4 });

function barsOf({ plot, measure }: Series, shape: Shape): SeriesOption[] {
  return plot.lines.map(({ name, look, points }) => ({
    type: 'bar',
    name,
    color: colours[look % colours.length],
    data: points.map((point) => point?.estimate),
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
      ...(shape === 'line' ? (base.series as SeriesOption[]) : barsOf(series, shape)),
      { type: 'scatter', data: marks, symbol: 'diamond', symbolSize: 14, color: '#f03e3e', silent: true },
    ],
  };
}
