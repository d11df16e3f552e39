import type { Interval } from './method.js';

export interface MeanEstimate {
  mean: number;
  /** Of the estimate, not of the units. */
  variance: number;
}

/**
 * The interval of the lift. Null when the control's mean is too close to zero for the ratio to be bounded.
 * The discriminant is multiplied out, because the usual form cancels to 0 when the means dwarf their errors.
 */
export function fiellerInterval(
  control: MeanEstimate,
  treatment: MeanEstimate,
  covariance: number,
  critical: number,
): Interval | null {
  const squared = critical ** 2;
  const scale = control.mean ** 2 - squared * control.variance;
  if (scale <= 0) return null;
  const centre = (treatment.mean - control.mean) * control.mean - squared * (covariance - control.variance);
  const discriminant =
    treatment.mean ** 2 * control.variance +
    control.mean ** 2 * treatment.variance -
    2 * treatment.mean * control.mean * covariance -
    squared * (control.variance * treatment.variance - covariance ** 2);
  const reach = critical * Math.sqrt(Math.max(0, discriminant));
  const signed = Math.sign(control.mean) * centre;
  return [(signed - reach) / scale, (signed + reach) / scale];
}
