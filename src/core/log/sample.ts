import type { Code, Json, Needs, Reason } from '#evaluator';
import { type Input, inputsOf, isSensitive, type Kept } from './inputs.js';

/** What the samples of one decision hold, until its rules change. */
export interface Shape {
  inputs: Input[];
  /** Read by the rules, and left out. */
  masked: Input[];
  /** The units whose profiles were looked up. */
  units: string[];
}

/** One logged call. */
export interface Sample extends Kept {
  version: number;
  /** Left out where it might give a masked attribute away. */
  value?: Json | undefined;
  reason: Reason;
  code?: Code | undefined;
  branches: readonly number[];
}

export function shapeOf(needs: Needs, sensitive: readonly string[]): Shape {
  const inputs = inputsOf(needs);
  return {
    inputs: inputs.filter((input) => !isSensitive(input, sensitive)),
    masked: inputs.filter((input) => isSensitive(input, sensitive)),
    units: needs.profiles,
  };
}
