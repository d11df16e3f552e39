import { normalDraw } from '../../src/core/random.js';
import { banditWeights } from '../../src/core/report/bandit.js';
import type { Goal, Period } from '../../src/core/report/observations.js';
import { type Comoments, type Counts, sum } from '../../src/core/stats/moments.js';
import { binomial, comomentsOf, lognormal } from './draws.js';
import { type Random, repeat, type Simulation } from './simulation.js';
import { observationsOf, pairOf, periodOf, rejects, testOf } from './verdicts.js';

const converted: Goal = { key: 'converted', type: 'proportion', direction: 'increase' };

function gamma(random: Random, shape: number): number {
  return -Math.log(Array.from({ length: shape }, random).reduce((product, draw) => product * (1 - draw), 1));
}

/** Sizes are lognormal, and each cluster's rate is Beta(2, 8). */
function clusters(random: Random, count: number): Comoments {
  const cluster = (): number[] => {
    const [size, own] = [Math.ceil(10 * lognormal(random, 1)), gamma(random, 2)];
    return [binomial(random, size, own / (own + gamma(random, 8))), size];
  };
  return comomentsOf(Array.from({ length: count }, cluster));
}

function clustered(count: number, runs: number, expected: string): Simulation {
  const members = ({ n, means }: Comoments): Counts => ({
    n: Math.round(n * means[1]!),
    x: Math.round(n * means[0]!),
  });
  return {
    title: `Clusters of uneven size, ${count} a variant, fixed`,
    runs,
    expected: { 'false positives among verdicts': expected },
    simulate: repeat((random) => {
      const [a, b] = [clusters(random, count), clusters(random, count)];
      const test = testOf([pairOf(a, b)], { type: 'ratio' });
      return {
        'false positives among verdicts': test && rejects(test),
        'with members as units': rejects(testOf([pairOf(members(a), members(b))], converted)),
      };
    }),
  };
}

function switchback(random: Random): boolean {
  const arms: [number[][], number[][]] = [[], []];
  let drift = normalDraw(random);
  for (let hour = 0; hour < 168; hour++) {
    drift = 0.8 * drift + 0.6 * normalDraw(random);
    arms[random() < 0.5 ? 0 : 1].push([10 + drift + Math.sin((2 * Math.PI * hour) / 24)]);
  }
  return rejects(testOf([pairOf(comomentsOf(arms[0]), comomentsOf(arms[1]))], { type: 'mean' }));
}

/** `shareAfter` gives the variant's share of the next period. */
function drifting(
  title: string,
  runs: number,
  expected: string,
  shareAfter: (periods: Period[]) => number,
): Simulation {
  return {
    title: `A rate that drifts from 10% to 15% over 20 periods, ${title}, fixed`,
    runs,
    expected: { 'false positives': expected },
    simulate: repeat((random) => {
      const periods: Period[] = [];
      const arms: [Counts[], Counts[]] = [[], []];
      for (let at = 0; at < 20; at++) {
        const share = shareAfter(periods);
        const treated = binomial(random, 2000, share);
        const samples = [2000 - treated, treated].map((n) => ({
          n,
          x: binomial(random, n, 0.1 + (0.05 * at) / 19),
        }));
        samples.forEach((sample, arm) => arms[arm]!.push(sample));
        periods.push(
          periodOf(
            samples.map((sample) => [sample]),
            [1 - share, share],
          ),
        );
      }
      const pooled = (arm: Counts[]): Counts => ({
        n: sum(arm.map(({ n }) => n)),
        x: sum(arm.map(({ x }) => x)),
      });
      return {
        'false positives': rejects(
          testOf(
            arms[0].map((control, at) => pairOf(control, arms[1][at]!)),
            converted,
          ),
        ),
        'with the periods pooled': rejects(testOf([pairOf(pooled(arms[0]), pooled(arms[1]))], converted)),
      };
    }),
  };
}

export const designSimulations: Simulation[] = [
  clustered(60, 5000, '6.2'),
  clustered(500, 3000, '5.0'),
  {
    title: 'Switchback, 168 blocks with memory and a daily cycle, fixed',
    runs: 10_000,
    expected: { 'false positives': '5.0' },
    simulate: repeat((random) => ({ 'false positives': switchback(random) })),
  },
  drifting('ramp from 10% to 50%', 5000, '5.1', ({ length }) => (length < 10 ? 0.1 : 0.5)),
  drifting(
    'bandit',
    3000,
    '4.0',
    (periods) => banditWeights(observationsOf([converted], periods, 'fixed'), converted.key)?.[1] ?? 0.5,
  ),
];
