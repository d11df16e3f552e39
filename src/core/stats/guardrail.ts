import type { Intervals } from './method.js';

export const guardrailStates = ['breached', 'open', 'safe', 'clear'] as const;

export type GuardrailState = (typeof guardrailStates)[number];

export interface Guardrail {
  /** The harm that is tolerated, as a fraction of the control. */
  margin?: number | null;
  higherIsBetter: boolean;
}

/** A one-sided test of non-inferiority, read from the uncorrected intervals. They are null without a verdict. */
export function guardrailState(
  { margin, higherIsBetter }: Guardrail,
  intervals: Intervals | null,
  controlMean: number,
): GuardrailState {
  const hasMargin = typeof margin === 'number';
  if (!intervals) return hasMargin ? 'open' : 'clear';
  const [lower, upper] = intervals.lift ?? intervals.difference;
  const [worst, best] = higherIsBetter ? [lower, upper] : [-upper, -lower];
  if (!hasMargin) return best < 0 ? 'breached' : 'clear';
  const limit = -margin * (intervals.lift ? 1 : Math.abs(controlMean));
  if (best < limit) return 'breached';
  return worst > limit ? 'safe' : 'open';
}
