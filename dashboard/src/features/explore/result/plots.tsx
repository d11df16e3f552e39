import { Text, useComputedColorScheme, VisuallyHidden } from '@mantine/core';
import { BarChart, ScatterChart } from 'echarts/charts';
import { use as register } from 'echarts/core';
import { type ReactNode, useMemo } from 'react';
import { formatCount } from '../../../ui/figures';
import { useChart } from '../../results/chart/use-chart';
import { titleOf } from './cells';
import { chartOptionOf, type Shape } from './option';
import type { ViewProps } from './result';
import { MOST_LINES, type Series, seriesOf } from './series';
import { useBrush } from './use-brush';

register([BarChart, ScatterChart]);

type Props = ViewProps & { shape: Shape };

function Plot({ series, shape, selection, onSelect }: Props & { series: Series }): ReactNode {
  const { axis, ticks, plot } = series;
  const scheme = useComputedColorScheme();
  const frame = useChart(useMemo(() => chartOptionOf(series, shape, scheme), [series, shape, scheme]));
  const span = selection?.find(({ column }) => column === axis.name);
  const [first = -1, last = -1] = [span?.first, span?.last].map((end) =>
    ticks.findIndex(({ cell }) => cell === end),
  );
  // Only what has an order can be picked as a range.
  const isOrdered = axis.grain !== undefined || axis.type === 'number';
  const { props, ends, shade } = useBrush(
    frame,
    ticks.length,
    first < 0 || last < 0 ? undefined : [first, last],
    (from, to) =>
      onSelect?.([{ column: axis.name, first: ticks[from]?.cell, last: ticks[isOrdered ? to : from]?.cell }]),
  );
  const brush = onSelect && {
    ...props,
    role: 'application',
    'aria-label': `${plot.description}. Pick a range with the arrow keys and Shift, then press Enter.`,
  };
  return (
    <div className="plot" {...brush}>
      <div ref={frame} role="img" aria-label={plot.description} />
      {shade && <div className="plot-shade" data-legend={plot.lines.length > 1 || undefined} style={shade} />}
      <VisuallyHidden aria-live="polite">
        {ends && [...new Set(ends)].map((at) => plot.labels[at]).join(' to ')}
      </VisuallyHidden>
    </div>
  );
}

export default function Plots(props: Props): ReactNode {
  const { result, timeZone } = props;
  const all = useMemo(() => seriesOf(result, timeZone), [result, timeZone]);
  const omitted = all[0]?.omitted ?? 0;
  return (
    <>
      {all.map((series) => (
        <div key={series.measure.name} className="plot-row">
          {all.length > 1 && (
            <Text size="xs" fw={600}>
              {titleOf(series.measure)}
            </Text>
          )}
          <Plot {...props} series={series} />
        </div>
      ))}
      {omitted > 0 && (
        <Text size="xs" c="dimmed">
          The {MOST_LINES} largest of {formatCount(MOST_LINES + omitted)} are drawn. The table has the rest.
        </Text>
      )}
    </>
  );
}
