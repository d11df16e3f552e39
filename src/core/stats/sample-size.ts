import { Refusal } from '../refusal.js';
import { criticalValue } from './distributions.js';
import { defaultAlpha, shares } from './regime.js';

/** `effect` is absolute. A mean gives its standard deviation, and a proportion its rate in the control. */
export type Design = ({ deviation: number } | { baseline: number }) & {
  effect: number;
  /** Units in the variant for each one in the control. */
  ratio?: number;
  comparisons?: number;
  mode?: 'fixed' | 'hybrid_final';
  alpha?: number;
  power?: number;
};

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

/** The units that the control and one variant need for the final look to find the effect. */
export function sampleSize(design: Design): { control: number; treatment: number } {
  const {
    effect,
    ratio = 1,
    comparisons = 1,
    mode = 'hybrid_final',
    alpha = defaultAlpha,
    power = 0.8,
  } = design;
  demand(Math.abs(effect) > 0, 'The effect to look for cannot be 0.');
  demand(ratio > 0 && Number.isFinite(ratio), 'Both variants need a weight above 0.');
  demand(power > 0 && power < 1, 'The power must lie between 0 and 1.');
  const [withoutEffect, withEffect] = spreads(design, ratio);
  const reach =
    criticalValue((shares[mode] * alpha) / comparisons) * withoutEffect +
    criticalValue(2 * (1 - power)) * withEffect;
  const control = (reach / effect) ** 2;
  return { control: Math.ceil(control), treatment: Math.ceil(ratio * control) };
}
