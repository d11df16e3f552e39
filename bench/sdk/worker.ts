import { seededRandom } from '../../src/core/random.js';
import { arms } from '../assignment/contenders.js';
import type { Outcome } from '../assignment/worker.js';
import { median } from '../harness.js';
import { uuids } from '../uuids.js';
import { contenders, type Logger } from './contenders.js';

export interface Job {
  name: keyof typeof contenders;
  url: string;
  seed: number;
  units: number;
}

const ROUND = 20_000;
const EXPERIMENTS = 100;

const { name, url, seed, units } = JSON.parse(process.argv[2] ?? '') as Job;
// As the names of properties they are interned, like the literals that an app passes.
const keys = Object.keys(
  Object.fromEntries(Array.from({ length: EXPERIMENTS }, (_, at) => [`experiment-${at}`, at])),
);
const logger: Logger = await contenders[name](keys, url);
const values: unknown[] = arms.map(({ value }) => value);
const counts = arms.map(() => 0);

function decideAll(ids: string[]): void {
  for (let at = 0; at < ids.length; at++)
    counts[values.indexOf(logger.decide(keys[at % EXPERIMENTS]!, ids[at]!))]!++;
}

const random = seededRandom(seed);
const rounds: number[] = [];
while (rounds.length * ROUND < units) {
  const ids = uuids(ROUND, random);
  const start = performance.now();
  decideAll(ids);
  await logger.settle?.();
  rounds.push(((performance.now() - start) * 1e6) / ROUND);
}
const outcome: Outcome = {
  name,
  figure: median(rounds),
  peakBytes: process.resourceUsage().maxRSS * 1024,
  counts,
  total: rounds.length * ROUND,
};
console.log(JSON.stringify(outcome));
