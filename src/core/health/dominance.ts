import type { MetricTally, Observed } from '../query/experiment/tally.js';
import { momentsOf, sum } from '../stats/moments.js';

const fewestUnits = 50;
const leastShare = 0.25;

/**
 * Whether one unit holds a large share of a metric's total and most of its variance. Among few events a large share
 * is natural, and where gains and losses cancel, the total says nothing.
 */
export function isDominated(
  { metric, events, largestShare }: MetricTally,
  { goals, periods }: Observed,
): boolean {
  if (largestShare === null || largestShare < Math.max(leastShare, 3 / Math.sqrt(events))) return false;
  const position = goals.findIndex(({ key }) => key === metric);
  const samples = periods
    .flatMap(({ cells }) => cells.flatMap((cell) => cell.samples[position] ?? []))
    .map(momentsOf);
  const largest = largestShare * sum(samples.map(({ n, mean }) => n * mean));
  return sum(samples.map(({ n }) => n)) >= fewestUnits && largest ** 2 > sum(samples.map(({ m2 }) => m2)) / 2;
}
