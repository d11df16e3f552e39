import { buildBreakdown } from '../../src/core/report/breakdown.js';
import { compareMetrics } from '../../src/core/report/metrics.js';
import type { Goal } from '../../src/core/report/observations.js';
import type { ComparisonReport } from '../../src/core/report/schema.js';
import { mismatchThreshold, sampleRatio } from '../../src/core/stats/sample-ratio.js';
import { binomial, growingNormal } from './draws.js';
import { type Random, repeat, type Simulation } from './simulation.js';
import { hybridMode, looks, observationsOf, periodOf } from './verdicts.js';

const step = 100;

const goalNamed = (key: string): Goal => ({ key, type: 'mean', direction: 'increase' });

/** Whether someone who reads every look's report ever sees such a comparison. `means` has one for each variant. */
function everShows(
  random: Random,
  goals: Goal[],
  means: number[],
  wanted: (comparison: ComparisonReport) => boolean,
): boolean {
  const arms = means.map((mean) => goals.map(() => growingNormal(random, step, mean)));
  for (let look = 1; look <= looks; look++) {
    const period = periodOf(arms.map((arm) => arm.map((grow) => grow())));
    const { metrics } = compareMetrics(
      observationsOf(goals, [period], hybridMode(look), means.length * step * looks),
    );
    if (metrics.some(({ comparisons }) => comparisons.some(wanted))) return true;
  }
  return false;
}

function split(title: string, share: number, expected: string): Simulation {
  return {
    title: `Sample ratio, ${title}, 100 looks and the final test`,
    runs: 15_000,
    referenceRuns: 20_000,
    expected: { 'false alarms': expected },
    simulate: repeat((random) => {
      let [treated, alarm, naive] = [0, false, false];
      for (let look = 1; look <= looks; look++) {
        treated += binomial(random, 200, share);
        const counts = [200 * look - treated, treated];
        const { mismatch, chiSquareP } = sampleRatio(
          [{ counts, weights: [1 - share, share] }],
          look === looks,
        );
        alarm ||= mismatch;
        naive ||= (chiSquareP ?? 1) < mismatchThreshold;
      }
      return { 'false alarms': alarm, 'with chi-square at every look': naive };
    }),
  };
}

export const reportSimulations: Simulation[] = [
  {
    title: 'Holm, 3 variants and 3 goals, hybrid',
    runs: 3000,
    expected: { 'any false positive': '4.2' },
    simulate: repeat((random) => ({
      'any false positive': everShows(
        random,
        ['a', 'b', 'c'].map(goalNamed),
        [10, 10, 10, 10],
        ({ verdict }) => verdict === 'better' || verdict === 'worse',
      ),
    })),
  },
  {
    title: 'A guardrail exactly at its margin, hybrid',
    runs: 5000,
    expected: { 'called safe': '2.0' },
    simulate: repeat((random) => ({
      'called safe': everShows(
        random,
        [{ ...goalNamed('a'), role: 'guardrail', margin: 0.01 }],
        [10, 9.9],
        ({ guardrail }) => guardrail === 'safe',
      ),
    })),
  },
  {
    title: 'The same effect at 5 levels of a breakdown',
    runs: 5000,
    expected: { 'called different': '4.9' },
    simulate: repeat((random) => {
      const levels = [1, 2, 3, 4, 5].map((level) => {
        const period = periodOf(
          [level, level + 0.1].map((mean) => [growingNormal(random, 200 * level, mean)()]),
        );
        return { value: String(level), observations: observationsOf([goalNamed('a')], [period], 'fixed') };
      });
      return { 'called different': buildBreakdown('level', levels).heterogeneity[0]!.differs };
    }),
  },
  split('50/50', 0.5, '0.12'),
  split('99/1', 0.01, '0.17'),
];
