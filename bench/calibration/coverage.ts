import { normalDraw } from '../../src/core/random.js';
import { contrastOf } from '../../src/core/stats/contrast.js';
import { criticalValue } from '../../src/core/stats/distributions.js';
import type { Interval, Test } from '../../src/core/stats/method.js';
import type { Comoments } from '../../src/core/stats/moments.js';
import { defaultAlpha } from '../../src/core/stats/regime.js';
import { adjusted, type Pair, strataOf } from '../../src/core/stats/strata.js';
import { welchTest } from '../../src/core/stats/welch.js';
import { binomial, comomentsOf, growingNormal, lognormal } from './draws.js';
import { type Random, repeat, type Simulation } from './simulation.js';
import { pairOf, testOf } from './verdicts.js';

function covers(
  test: Test | null,
  control: number,
  treatment: number,
): Record<`${'difference' | 'lift'} covered`, boolean> {
  const intervals = test?.intervals(criticalValue(defaultAlpha, test.df));
  const holds = (interval: Interval | null | undefined, truth: number): boolean =>
    !!interval && interval[0] <= truth && truth <= interval[1];
  return {
    'difference covered': holds(intervals?.difference, treatment - control),
    'lift covered': holds(intervals?.lift, treatment / control - 1),
  };
}

function sloped(random: Random, mean: number, slope: number): Comoments {
  const unit = (): number[] => {
    const before = normalDraw(random);
    return [mean + slope * before + normalDraw(random), before];
  };
  return comomentsOf(Array.from({ length: 1000 }, unit));
}

/** As if the covariates' average were known, and not estimated. */
function withoutSharedVariance(pair: Pair): Test {
  const strata = strataOf([pair], 'mean').map((plain) => ({
    ...adjusted(plain, 'mean'),
    shared: plain.shared,
  }));
  return welchTest(contrastOf(strata), pair.units);
}

/** Revenue and orders. The covariates are how active and how lavish the unit was before. */
function orders(random: Random, orderValue: number, hasCovariates: boolean): Comoments {
  const unit = (): number[] => {
    const [activity, lavishness] = [lognormal(random, 0.5), normalDraw(random)];
    const count = binomial(random, 40, Math.min(1, activity / 20));
    const revenue = count * (orderValue + lavishness) + Math.sqrt(count) * normalDraw(random);
    return hasCovariates ? [revenue, count, activity, lavishness] : [revenue, count];
  };
  return comomentsOf(Array.from({ length: 500 }, unit));
}

function ratios(title: string, hasCovariates: boolean, difference: string, lift: string): Simulation {
  return {
    title: `${title}, 500 a variant`,
    runs: 4000,
    expected: { 'difference covered': difference, 'lift covered': lift },
    simulate: repeat((random) => {
      const pair = pairOf(orders(random, 5, hasCovariates), orders(random, 5.5, hasCovariates));
      return covers(testOf([pair], { type: 'ratio' }), 5, 5.5);
    }),
  };
}

function period(random: Random, units: number, share: number, control: number, treatment: number): Pair {
  const treated = binomial(random, units, share);
  return pairOf(
    growingNormal(random, units - treated, control)(),
    growingNormal(random, treated, treatment)(),
  );
}

export const coverageSimulations: Simulation[] = [
  {
    title: 'Adjusted mean, slopes 1.5 and 3.5, 1,000 a variant',
    runs: 4000,
    expected: { 'difference covered': '94.6', 'lift covered': '94.7' },
    simulate: repeat((random) => {
      const pair = pairOf(sloped(random, 10, 1.5), sloped(random, 11, 3.5));
      return {
        ...covers(testOf([pair], { type: 'mean' }), 10, 11),
        "without the covariate's own error": covers(withoutSharedVariance(pair), 10, 11)[
          'difference covered'
        ],
      };
    }),
  },
  ratios('Ratio', false, '95.0', '95.0'),
  ratios('Adjusted ratio', true, '95.2', '95.4'),
  {
    title: 'Two periods, split 90/10 and 50/50',
    runs: 10_000,
    expected: { 'difference covered': '95.2', 'lift covered': '95.2' },
    simulate: repeat((random) => {
      const early = binomial(random, 2000, 0.5);
      const periods = [period(random, early, 0.1, 10, 10.5), period(random, 2000 - early, 0.5, 12, 13)];
      return covers(testOf(periods, { type: 'mean' }), 11, 11.75);
    }),
  },
];
