import { bandsOf, LEAST_POINTS } from '../../series/bands.js';
import type { Band } from '../../series/fit.js';
import { criticalValue } from '../../stats/distributions.js';
import type { Operator } from '../operator.js';
import type { Cell } from '../table.js';
import { checkUsage, levelOf } from './arguments.js';
import { phasesOf, spanOf } from './calendar.js';
import { figures, flag, resultOf } from './result.js';
import { type Point, seriesOf } from './series.js';

const SMALL_COUNT = 10;
const UNJUDGED = [null, null, null, false];

/** Cut into equal parts of at most `span`. */
function stretchesOf(points: readonly Point[], span: number): Point[][] {
  const count = Math.ceil(points.length / span);
  const edge = (at: number): number => Math.round((at * points.length) / count);
  return Array.from({ length: count }, (_, at) => points.slice(edge(at), edge(at + 1)));
}

/** A count is never surprising for being one away, nor a small one for being within Poisson's limit (by Anscombe). */
function forCounts({ expected, lower, upper }: Band, critical: number): Band {
  const isSmall = expected >= 0 && expected < SMALL_COUNT;
  const chance = isSmall ? (Math.sqrt(expected + 3 / 8) + critical / 2) ** 2 - 3 / 8 : -Infinity;
  return {
    expected,
    lower: lower < 0 ? lower - 1 : Math.max(lower - 1, 0),
    upper: Math.max(upper + 1, chance),
  };
}

/** Where a series wanders, nothing foretells its first point, whose band then says nothing. */
function isBlind(first: Band, second: Band): boolean {
  return first.upper - first.lower > 3 * (second.upper - second.lower) + 1;
}

export const anomalies: Operator = {
  name: 'anomalies',
  signature: 'anomalies(measure, level = 0.999)',
  description: 'Marks the values of each series that its trend, seasons and usual noise do not explain.',

  async apply(input, call, by, bench) {
    checkUsage(anomalies, call, { args: [1, 1], options: ['level'], noBy: by });
    const level = levelOf(call, 0.999);
    const { columns, grain, measure, series, rows: given } = await seriesOf(input, call, 1, bench);

    const critical = criticalValue(1 - level);
    const rows: Cell[][] = [];
    const placed = new Set<readonly Cell[]>();
    let hasShort = false;
    for (const points of series.flatMap((each) => stretchesOf(each, spanOf(grain)))) {
      const values = points.map(({ value, isWhole }) => (isWhole ? value : null));
      const bands = await bandsOf(values, phasesOf(points, grain), level);
      const areCounts = values.every((value) => Number.isInteger(value ?? 0));
      hasShort ||= !bands;
      points.forEach(({ row, isGiven }, at) => {
        const [value, band] = [values[at] ?? null, bands?.[at]];
        placed.add(row);
        if (value === null || !band || (at === 0 && isBlind(band, bands![1]!)))
          return isGiven && rows.push([...row, ...UNJUDGED]);
        const { lower, upper } = areCounts ? forCounts(band, critical) : band;
        return rows.push([
          ...row.with(measure, value),
          band.expected,
          lower,
          upper,
          value < lower || value > upper,
        ]);
      });
    }
    for (const row of given) if (!placed.has(row)) rows.push([...row, ...UNJUDGED]);

    if (series.some((points) => points.some(({ isGiven, isWhole }) => isGiven && !isWhole)))
      bench.notice(
        `Only whole ${grain}s are judged, not one that is still going on or that the period cuts short.`,
      );
    if (hasShort)
      bench.notice(`A series is judged only if it has ${LEAST_POINTS} whole ${grain}s with a value.`);
    return resultOf(
      bench,
      call,
      [...columns, ...figures('expected', 'lower', 'upper'), flag('anomaly')],
      rows,
    );
  },
};
