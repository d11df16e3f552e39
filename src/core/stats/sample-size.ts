import { Refusal } from '../refusal.js';
import { criticalValue, normalBelow } from './distributions.js';
import { defaultAlpha, shares } from './regime.js';

interface FinalTest {
  comparisons?: number;
  mode?: 'fixed' | 'hybrid_final';
  alpha?: number;
  power?: number;
}

/** `effect` is absolute. A mean gives its standard deviation, and a proportion its rate in the control. */
export type Design = ({ deviation: number } | { baseline: number }) &
  FinalTest & {
    effect: number;
    /** Units in the variant for each one in the control. */
    ratio?: number;
  };

/** An experiment whose size is given. */
export interface SizedDesign extends FinalTest {
  deviation: number;
  control: number;
  treatment: number;
}

function demand(condition: boolean, message: string): void {
  if (!condition) throw new Refusal('invalid', 'invalid-design', message);
}

/** The spread of the difference for one unit in the control, without the effect and with it. */
function spreads(design: Design, ratio: number): [number, number] {
  if ('deviation' in design) {
    demand(design.deviation > 0, 'The standard deviation must be above 0.');
    const spread = design.deviation * Math.sqrt(1 + 1 / ratio);
    return [spread, spread];
  }
  const [control, treatment] = [design.baseline, design.baseline + design.effect];
  demand(
    [control, treatment].every((rate) => rate > 0 && rate < 1),
    'The rate must lie between 0 and 1, both before and after the effect.',
  );
  const pooled = (control + ratio * treatment) / (1 + ratio);
  return [
    Math.sqrt(pooled * (1 - pooled) * (1 + 1 / ratio)),
    Math.sqrt(control * (1 - control) + (treatment * (1 - treatment)) / ratio),
  ];
}

function significanceScore({
  comparisons = 1,
  mode = 'hybrid_final',
  alpha = defaultAlpha,
}: FinalTest): number {
  return criticalValue((shares[mode] * alpha) / comparisons);
}

function powerScore({ power = 0.8 }: FinalTest): number {
  demand(power > 0 && power < 1, 'The power must lie between 0 and 1.');
  return criticalValue(2 * (1 - power));
}

function standardError({ deviation, control, treatment }: SizedDesign): number {
  demand(deviation > 0, 'The standard deviation must be above 0.');
  demand(control > 0 && treatment > 0, 'Both variants need units.');
  return deviation * Math.sqrt(1 / control + 1 / treatment);
}

/** The units that the control and one variant need for the final look to find the effect. */
export function sampleSize(design: Design): { control: number; treatment: number } {
  const { effect, ratio = 1 } = design;
  demand(Math.abs(effect) > 0, 'The effect to look for cannot be 0.');
  demand(ratio > 0 && Number.isFinite(ratio), 'Both variants need a weight above 0.');
  const [withoutEffect, withEffect] = spreads(design, ratio);
  const reach = significanceScore(design) * withoutEffect + powerScore(design) * withEffect;
  const control = (reach / effect) ** 2;
  return { control: Math.ceil(control), treatment: Math.ceil(ratio * control) };
}

/** The chance that the final look finds an absolute effect. An observed effect must never be passed for it. */
export function powerAt(effect: number, design: SizedDesign): number {
  return normalBelow(Math.abs(effect) / standardError(design) - significanceScore(design));
}

/** The smallest absolute effect that the final look finds with the design's power. */
export function detectableEffect(design: SizedDesign): number {
  return (significanceScore(design) + powerScore(design)) * standardError(design);
}
