import type { Test } from '../../src/core/stats/method.js';
import { defaultAlpha } from '../../src/core/stats/regime.js';
import { growingNormal } from './draws.js';
import { type Outcome, type Random, repeat, type Simulation } from './simulation.js';
import { hybridMode, looks, pairOf, rejects, testOf } from './verdicts.js';

type Design = (test: Test | null, look: number) => boolean;

const step = 100;
const planned = 2 * step * looks;
/** The effect that a fixed test finds 80% of the time. */
const usualEffect = 2.8016 * Math.sqrt(2 / (step * looks));

/** Another split of alpha is a sequence and a fixed test, each at its own share. */
function splitAt(share: number): Design {
  return (test, look) =>
    look < looks
      ? rejects(test, 'sequential', planned, share * defaultAlpha)
      : rejects(test, 'fixed', planned, (1 - share) * defaultAlpha);
}

const stopping: Record<string, Design> = {
  'hybrid 10/90': splitAt(0.1),
  hybrid: (test, look) => rejects(test, hybridMode(look), planned),
  'hybrid 50/50': splitAt(0.5),
  sequential: (test) => rejects(test, 'sequential', planned),
};

const fixed: Design = (test, look) => look === looks && rejects(test);

/** The look at which each design first gives a verdict, or Infinity. */
function firstVerdicts(random: Random, effect: number, designs: Record<string, Design>): [string, number][] {
  const [control, treatment] = [
    growingNormal(random, step, 10),
    growingNormal(random, step, 10 + effect * usualEffect),
  ];
  const states = Object.entries(designs).map(([name, design]) => ({ name, design, stop: Infinity }));
  for (let look = 1; look <= looks && states.some(({ stop }) => stop > looks); look++) {
    const test = testOf([pairOf(control(), treatment())], { type: 'mean' });
    for (const state of states) if (state.stop > looks && state.design(test, look)) state.stop = look;
  }
  return states.map(({ name, stop }) => [name, stop]);
}

const figures = {
  'false positives': (stop: number) => stop <= looks,
  power: (stop: number) => stop <= looks,
  'stops early': (stop: number) => stop < looks,
  'share of the plan used': (stop: number) => Math.min(1, stop / looks),
};

/** `table` gives the expected rate of each figure, in the order of the designs. */
function regimes(
  title: string,
  runs: number,
  effect: number,
  designs: Record<string, Design>,
  table: Partial<Record<keyof typeof figures, string[]>>,
): Simulation {
  const cells = Object.entries(table).flatMap(([figure, rates]) =>
    rates.map((rate, at) => ({
      name: `${figure}, ${Object.keys(designs)[at]}`,
      figure: figure as keyof typeof figures,
      at,
      rate,
    })),
  );
  const trial = (random: Random): Outcome => {
    const stops = firstVerdicts(random, effect, designs);
    return Object.fromEntries(cells.map(({ name, figure, at }) => [name, figures[figure](stops[at]![1])]));
  };
  const expected = Object.fromEntries(cells.map(({ name, rate }) => [name, rate]));
  return {
    title: `Normal, 100 looks, ${title}`,
    runs,
    referenceRuns: 100_000,
    expected,
    simulate: repeat(trial),
  };
}

export const regimeSimulations = [
  regimes(
    'no effect',
    20_000,
    0,
    { ...stopping, fixed, 'fixed at every look': (test) => rejects(test) },
    {
      'false positives': ['4.6', '4.1', '2.8', '1.5', '5.1', '37.3'],
    },
  ),
  regimes(
    'the planned effect',
    10_000,
    1,
    { ...stopping, fixed },
    {
      power: ['79.0', '77.5', '71.8', '52.5', '80.2'],
      'stops early': ['23', '31', '42', '52'],
    },
  ),
  regimes('1.5 times the planned effect', 5000, 1.5, stopping, { 'stops early': ['73', '80', '87', '92'] }),
  regimes('twice the planned effect', 5000, 2, stopping, {
    'stops early': ['98', '99', '99', '100'],
    'share of the plan used': ['47', '43', '37', '33'],
  }),
];
