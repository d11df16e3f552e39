import { seededRandom } from '../../src/core/random.js';
import { median, type Contender } from '../harness.js';
import { arms, contenders } from './contenders.js';
import { uuids } from '../uuids.js';

export interface Job {
  name: keyof typeof contenders;
  seed: number;
  units: number;
  experiments: number;
}

export interface Outcome extends Contender {
  /** How many units got each arm. */
  counts: number[];
  total: number;
}

const ROUND = 20_000;

const { name, seed, units, experiments } = JSON.parse(process.argv[2] ?? '') as Job;
const keys = Array.from({ length: experiments }, (_, number) => `experiment-${number}`);
const assign = await contenders[name](keys);
const values: unknown[] = arms.map(({ value }) => value);
const counts = arms.map(() => 0);

function nanosecondsEach(ids: string[]): number {
  const start = performance.now();
  for (let at = 0; at < ids.length; at++)
    counts[values.indexOf(assign(keys[at % experiments]!, ids[at]!))]!++;
  return ((performance.now() - start) * 1e6) / ids.length;
}

const random = seededRandom(seed);
const rounds = Array.from({ length: Math.ceil(units / ROUND) }, () => nanosecondsEach(uuids(ROUND, random)));
const outcome: Outcome = {
  name,
  figure: median(rounds),
  peakBytes: process.resourceUsage().maxRSS * 1024,
  counts,
  total: rounds.length * ROUND,
};
console.log(JSON.stringify(outcome));
