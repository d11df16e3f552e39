import { seededRandom } from '../../src/core/random.js';
import { type Contender, median } from '../harness.js';
import type { Form, Prepare } from './contender.js';
import { Generator } from './generator.js';
import { answerOf, type Request } from './model.js';

export interface Job {
  name: string;
  module: string;
  seed: number;
  form: Form;
  size: number;
  ruleSets: number;
}

const REQUESTS = 2000;
const ROUND_MS = 100;
const WARM_UP_MS = 700;
const MEASURED_MS = 1000;
const FEWEST_ROUNDS = 3;
const FEWEST_REQUESTS = 10;

const job = JSON.parse(process.argv[2] ?? '') as Job;
const generator = new Generator(seededRandom(job.seed));
const ruleSets = Array.from({ length: job.ruleSets }, () => generator.rules(job.size));
const { prepare } = (await import(`./${job.module}.js`)) as { prepare: Prepare };
const answer = prepare(ruleSets, job.form);

const texts: string[] = [];
const expected: string[] = [];

/** Each round parses its requests anew, as a server does, so that no text comes with its hash already worked out. */
async function nanosecondsEach(count: number): Promise<number> {
  while (texts.length < count) {
    const rules = ruleSets[texts.length % ruleSets.length]!;
    const request = generator.request(rules);
    texts.push(JSON.stringify(request));
    expected.push(answerOf(rules, request));
  }
  const requests = texts.slice(0, count).map((text) => JSON.parse(text) as Request);
  const answers: unknown[] = requests.map(() => '');
  const start = performance.now();
  await answer(requests, answers);
  const elapsed = performance.now() - start;
  const wrong = answers.findIndex((value, at) => value !== expected[at]);
  if (wrong >= 0)
    throw new Error(
      `${job.name} answered ${String(answers[wrong])}, not ${expected[wrong]}, to ${texts[wrong]}.`,
    );
  return (elapsed * 1e6) / count;
}

let count = FEWEST_REQUESTS;
for (const end = performance.now() + WARM_UP_MS; performance.now() < end;) {
  const fitting = Math.round((ROUND_MS * 1e6) / (await nanosecondsEach(count)));
  count = Math.min(REQUESTS, Math.max(FEWEST_REQUESTS, fitting));
}
await nanosecondsEach(count);
const rounds: number[] = [];
for (const end = performance.now() + MEASURED_MS; performance.now() < end || rounds.length < FEWEST_ROUNDS;) {
  rounds.push(await nanosecondsEach(count));
}
const outcome: Contender = {
  name: job.name,
  figure: median(rounds),
  peakBytes: process.resourceUsage().maxRSS * 1024,
};
console.log(JSON.stringify(outcome));
