import gammaln from '@stdlib/math-base-special-gammaln';
import type { Counts } from '../../src/core/stats/moments.js';
import { scoreTest } from '../../src/core/stats/score.js';
import { growingCounts } from './draws.js';
import { type Outcome, type Random, repeat, type Simulation } from './simulation.js';
import { hybridMode, looks, pairOf, rejects, testOf } from './verdicts.js';

const proportion = { type: 'proportion' } as const;

function watch(
  random: Random,
  rate: number,
  units: readonly [number, number],
): Record<'fixed' | 'hybrid' | 'sequential' | 'unguarded', boolean> {
  const [control, treatment] = [
    growingCounts(random, units[0] / looks, rate),
    growingCounts(random, units[1] / looks, rate),
  ];
  const planned = units[0] + units[1];
  const seen = { fixed: false, hybrid: false, sequential: false, unguarded: false };
  for (let look = 1; look <= looks; look++) {
    const [a, b, mode] = [control(), treatment(), hybridMode(look)];
    const test = testOf([pairOf(a, b)], proportion, mode);
    seen.fixed = look === looks && rejects(test);
    seen.hybrid ||= rejects(test, mode, planned);
    seen.sequential ||= rejects(test, 'sequential', planned);
    seen.unguarded ||= rejects(test ?? scoreTest(a, b), mode, planned);
  }
  return seen;
}

function evenly(random: Random, rate: number): Outcome {
  const { fixed, hybrid, sequential } = watch(random, rate, [10_000, 10_000]);
  return { fixed, hybrid, sequential };
}

function likelyCounts(n: number, rate: number): (Counts & { chance: number })[] {
  const reach = 6 * Math.sqrt(n * rate * (1 - rate)) + 6;
  const [low, high] = [Math.max(0, Math.floor(n * rate - reach)), Math.min(n, Math.ceil(n * rate + reach))];
  return Array.from({ length: high - low + 1 }, (_, at) => {
    const x = low + at;
    const ways = gammaln(n + 1) - gammaln(x + 1) - gammaln(n - x + 1);
    return { n, x, chance: Math.exp(ways + x * Math.log(rate) + (n - x) * Math.log1p(-rate)) };
  });
}

/** The exact size of the test, at its worst over rates from 0.01% to 50%. */
function worstCase(controlUnits: number, units: number): Outcome {
  const rates = Array.from({ length: 200 }, (_, at) => 0.5 * 0.0002 ** (at / 199));
  const known = new Map<number, [guarded: boolean, unguarded: boolean]>();
  const verdictsOn = (a: Counts, b: Counts): [boolean, boolean] => {
    const key = a.x * (units + 1) + b.x;
    if (!known.has(key))
      known.set(key, [rejects(testOf([pairOf(a, b)], proportion)), rejects(scoreTest(a, b))]);
    return known.get(key)!;
  };
  const sizes = rates.map((rate) => {
    const size = { guarded: 0, unguarded: 0 };
    const treatments = likelyCounts(units, rate);
    for (const a of likelyCounts(controlUnits, rate)) {
      for (const b of treatments.filter(({ chance }) => chance * a.chance > 1e-9)) {
        const [guarded, unguarded] = verdictsOn(a, b);
        if (guarded) size.guarded += a.chance * b.chance;
        if (unguarded) size.unguarded += a.chance * b.chance;
      }
    }
    return size;
  });
  return {
    'false positives': Math.max(...sizes.map(({ guarded }) => guarded)),
    'without the minimum of events': Math.max(...sizes.map(({ unguarded }) => unguarded)),
  };
}

function exactly(title: string, controlUnits: number, guarded: string, unguarded: string): Simulation {
  return {
    title: `The worst rate, ${title}, fixed`,
    runs: 1,
    exact: true,
    referenceRuns: 100_000,
    expected: { 'false positives': guarded, 'without the minimum of events': unguarded },
    simulate: () => [worstCase(controlUnits, 100)],
  };
}

export const proportionSimulations: Simulation[] = [
  {
    title: 'Rate 10%, 10,000 a variant, 100 looks',
    runs: 10_000,
    expected: { fixed: '4.9', hybrid: '4.0', sequential: '1.4' },
    simulate: repeat((random) => evenly(random, 0.1)),
  },
  {
    title: 'Rate 0.1%, 10,000 a variant, 100 looks',
    runs: 10_000,
    expected: { fixed: '5.3', hybrid: '4.0' },
    simulate: repeat((random) => evenly(random, 0.001)),
  },
  {
    title: 'Rate 0.2%, 49,500 against 500, hybrid',
    runs: 5000,
    expected: { 'false positives': '0.0' },
    simulate: repeat((random) => {
      const { hybrid, unguarded } = watch(random, 0.002, [49_500, 500]);
      return { 'false positives': hybrid, 'without the minimum of events': unguarded };
    }),
  },
  exactly('100 against 100', 100, '5.6', '5.6'),
  exactly('9,900 against 100', 9900, '5.0', '10.4'),
  {
    title: '10% against 11% at the planned 15,755 a variant, final look',
    runs: 10_000,
    expected: { power: '79.7' },
    simulate: repeat((random) => {
      const pair = pairOf(growingCounts(random, 15_755, 0.1)(), growingCounts(random, 15_755, 0.11)());
      return { power: rejects(testOf([pair], proportion), 'hybrid_final') };
    }),
  },
];
