import { sum } from '../stats/moments.js';
import { minimumUnits } from '../stats/obstacles.js';
import { rootOf } from '../stats/root.js';
import { detectableEffect, sampleSize } from '../stats/sample-size.js';
import type { Baseline } from './schema.js';

export interface Split {
  /** The control's comes first. */
  weights: readonly number[];
  comparisons: number;
  power: number;
}

function sharesOf({ weights }: Split): { control: number; smallest: number } {
  const [control = 0, ...others] = weights.map((weight) => weight / sum(weights));
  return { control, smallest: Math.min(...others) };
}

/** Below this, some variant has too few units for any verdict. */
export function fewestUnits({ weights }: Split): number {
  return (minimumUnits('hybrid_final') * sum(weights)) / Math.min(...weights);
}

/** The units, over all variants, with which even the smallest variant shows a change of `lift` times the baseline. */
export function unitsFor({ isRate, mean, deviation }: Baseline, lift: number, split: Split): number {
  const { control, smallest } = sharesOf(split);
  const needed = sampleSize({
    ...(isRate ? { baseline: mean } : { deviation }),
    effect: lift * Math.abs(mean),
    ratio: smallest / control,
    comparisons: split.comparisons,
    power: split.power,
  });
  // A rate's variance follows from the rate, so variance reduction enters as the share of it that is left.
  const left = isRate ? Math.min(1, deviation ** 2 / (mean * (1 - mean))) : 1;
  return Math.ceil(Math.max((left * needed.control) / control, fewestUnits(split)) - 1e-6);
}

/** The smallest lift of this sign that so many units show. Null if a rate has no room for it. */
export function liftFor(baseline: Baseline, sign: number, units: number, split: Split): number | null {
  const { isRate, mean, deviation } = baseline;
  if (isRate) {
    // A rate's variance moves with the lift, so there is no closed form.
    const room = (sign > 0 ? 1 / mean - 1 : 1) * (1 - 1e-6);
    const shortfall = (size: number): number => unitsFor(baseline, sign * size, split) - units - 0.5;
    return shortfall(room) > 0 ? null : sign * rootOf(shortfall, 0, room);
  }
  const { control, smallest } = sharesOf(split);
  const { comparisons, power } = split;
  const effect = detectableEffect({
    deviation,
    control: units * control,
    treatment: units * smallest,
    comparisons,
    power,
  });
  return (sign * effect) / Math.abs(mean);
}
