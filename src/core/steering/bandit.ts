import type { Experiment } from '../experiment/definition.js';
import type { Observed } from '../query/experiment/tally.js';
import { banditWeights } from '../report/bandit.js';
import type { Report } from '../report/schema.js';
import { sum } from '../stats/moments.js';
import { breachesIn } from './harm.js';

const HOUR_MS = 3_600_000;
const DEFAULT_HOURS = 24;
/** Each period is a stratum of every later result. */
const MOST_PERIODS = 200;
/** A period in which a variant has next to no units is lost to the analysis. */
const FEWEST_UNITS = 10;
/** In percentage points. A smaller move is not worth a period. */
const SMALLEST_MOVE = 1;

export function nextUpdateAt({ bandit, runs }: Experiment): number {
  const allocations = runs.at(-1)?.allocations ?? [];
  const newest = allocations.at(-1);
  if (!bandit || !newest || allocations.length >= MOST_PERIODS) return Infinity;
  return Date.parse(newest.openedAt) + (bandit.hours ?? DEFAULT_HOURS) * HOUR_MS;
}

/** In percent, in the order of the variants. Null while they stay as they are. */
export function nextWeights(
  experiment: Experiment,
  observed: Observed,
  running: Report,
  now: number,
): number[] | null {
  const {
    bandit,
    goals: [goal],
  } = experiment;
  const period = observed.periods.at(-1);
  if (!bandit || !goal || !period || !running.health.ok || now < nextUpdateAt(experiment)) return null;
  if (period.cells.some(({ units }, at) => period.weights[at] && units < FEWEST_UNITS)) return null;

  const floor = bandit.floor === undefined ? undefined : bandit.floor / 100;
  const weights = banditWeights({ ...observed, mode: 'sequential' }, goal, floor)?.map(
    (share) => Math.round(share * 10_000) / 100,
  );
  const current = period.weights.map((weight) => (100 * weight) / sum(period.weights));
  if (!weights) return null;
  const moves = weights.map((weight, at) => weight - (current[at] ?? 0));
  const spreadsHarm = breachesIn(running).some(
    ({ variant }) => (moves[observed.variants.indexOf(variant)] ?? 0) > 0,
  );
  return !spreadsHarm && moves.some((move) => Math.abs(move) >= SMALLEST_MOVE) ? weights : null;
}
