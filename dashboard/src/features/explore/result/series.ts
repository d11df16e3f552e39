import { sum } from '../../../ui/figures';
import type { Line, Plot } from '../../results/chart/plot';
import { type Tick, ticksOf } from './axis';
import { formatFigure, labelOf, titleOf, wordsOf } from './cells';
import { binsOf, isTemporal, splitBefore } from './charts';
import {
  dimensionsOf,
  groupsOf,
  measuresOf,
  named,
  numberAt,
  type Placed,
  type Result,
  type Row,
} from './result';

/** As many as there are colours. */
export const MOST_LINES = 7;

export interface Series {
  measure: Placed;
  axis: Placed;
  ticks: Tick[];
  plot: Plot;
  /** Lines that are not drawn. */
  omitted: number;
  /** Anomalies, as a tick's place and a value. */
  marks: [number, number][];
}

const annotations = ['lower', 'upper', 'expected', 'forecast', 'anomaly'];

function layoutOf(
  result: Result,
  timeZone: string,
): Pick<Series, 'axis' | 'ticks'> & Record<'split' | 'measures', Placed[]> {
  const bins = binsOf(result);
  if (bins) {
    const ticks = groupsOf(result.rows, [bins.low])
      .map(([row]) => [numberAt(row, bins.low) ?? 0, numberAt(row, bins.high) ?? 0] as const)
      .sort(([a], [b]) => a - b)
      .map((ends) => ({ cell: ends[0], label: ends.map(formatFigure).join(' to '), isPartial: false }));
    return {
      axis: bins.low,
      ticks,
      split: splitBefore(result, bins.low),
      measures: [{ ...bins.count, additive: true }],
    };
  }
  const isOwn = ({ name }: Placed): boolean =>
    !named(result, 'lower', 'upper') || !annotations.includes(name);
  const dimensions = dimensionsOf(result).filter(isOwn);
  const axis = dimensions.find(isTemporal) ?? dimensions[0]!;
  return {
    axis,
    ticks: ticksOf(result, axis, timeZone),
    split: dimensions.filter((column) => column !== axis),
    measures: measuresOf(result).filter((column) => column.type === 'number' && isOwn(column)),
  };
}

/** One line, and beside it any forecast or expected range. */
function linesOf(
  result: Result,
  measure: Placed,
  rows: (Row | undefined)[],
  line: Omit<Line, 'points'>,
): Line[] {
  const band = named(result, 'lower', 'upper');
  const { forecast } = named(result, 'forecast') ?? {};
  const { expected } = named(result, 'expected') ?? {};
  const isAhead = (row: Row | undefined): boolean => Boolean(band && forecast && row?.[forecast.at]);
  const points = rows.map((row) => {
    const estimate = row ? numberAt(row, measure) : measure.additive && !result.truncated ? 0 : undefined;
    return estimate === undefined || isAhead(row) ? undefined : { estimate };
  });
  if (!band) return [{ ...line, points }];
  const ranges = rows.map((row) => {
    const [estimate, lower, upper] = [expected ?? measure, band.lower, band.upper].map((of) =>
      numberAt(row, of),
    );
    return estimate === undefined || lower === undefined ? undefined : { estimate, lower, upper };
  });
  return [
    { ...line, points },
    {
      name: `${line.name}, ${expected ? 'expected' : 'forecast'}`,
      look: line.look === 1 ? 0 : line.look,
      points: ranges,
    },
  ];
}

/** Cuts off a band so wide that it would flatten the lines. */
function rangeOf(lines: readonly Line[]): Plot['range'] {
  const points = lines.flatMap((line) => line.points).filter((point) => point !== undefined);
  const reach = 2 * points.reduce((most, { estimate }) => Math.max(most, Math.abs(estimate)), 0);
  const lowest = points.reduce(
    (least, { estimate, lower = estimate }) => Math.min(least, lower, estimate),
    0,
  );
  const isWide = reach > 0 && points.some(({ upper = 0 }) => upper > 2 * reach);
  return isWide ? { min: Math.max(lowest, -reach), max: reach } : undefined;
}

/** A plot for each measure, since two measures seldom share a scale. The largest lines come first. */
export function seriesOf(result: Result, timeZone: string): Series[] {
  const { axis, ticks, split, measures } = layoutOf(result, timeZone);
  const { anomaly } = named(result, 'anomaly') ?? {};
  const year = ticks.at(-1)?.label.match(/ \d{4}$/)?.[0];
  const isShort =
    year && ticks.length <= 366 && (axis.grain === 'day' || (axis.grain === 'week' && ticks.length <= 52));
  const labels = ticks.map(
    ({ label, isPartial }) =>
      `${isShort ? label.slice(0, -year.length) : label}${isPartial ? ' (part)' : ''}`,
  );
  // By the first measure, so that a line looks the same in every plot.
  const groups = groupsOf(result.rows, split)
    .map((rows) => ({ rows, size: sum(rows.map((row) => Math.abs(numberAt(row, measures[0]!) ?? 0))) }))
    .sort((a, b) => b.size - a.size);
  return measures.map((measure) => {
    const shown = groups.slice(0, MOST_LINES).map(({ rows }) => {
      const byTick = new Map(rows.map((row) => [JSON.stringify(row[axis.at]), row]));
      const name = labelOf(rows[0], split, timeZone) || titleOf(measure);
      return { name, rows: ticks.map(({ cell }) => byTick.get(JSON.stringify(cell))) };
    });
    const lines = shown.flatMap(({ name, rows }, at) =>
      linesOf(result, measure, rows, { name, look: at + 1 }),
    );
    const marks = shown.flatMap(({ rows }) =>
      rows.flatMap((row, at): Series['marks'] =>
        anomaly && row?.[anomaly.at] === true ? [[at, numberAt(row, measure) ?? 0]] : [],
      ),
    );
    const description = binsOf(result) ? 'Histogram' : `${titleOf(measure)} by ${wordsOf(axis)}`;
    const counts = result.rows.every((row) => Number.isInteger(row[measure.at] ?? 0));
    const plot = {
      description,
      labels,
      lines,
      format: formatFigure,
      counts,
      gap: 'none',
      range: rangeOf(lines),
    };
    return { measure, axis, ticks, plot, marks, omitted: groups.length - shown.length };
  });
}
