import { type ArmEstimate, cleanComoments, fittedEstimate } from './estimate.js';
import { dot, entry, type Matrix, regressOn } from './matrix.js';
import type { MetricType } from './method.js';
import { type Comoments, sum } from './moments.js';

export interface AdjustedArm extends ArmEstimate {
  /** How the estimate moves with each covariate kept. */
  slopes: number[];
}

export interface Adjustment {
  /** Positions among the covariates. */
  used: number[];
  /** In the order of the samples. Null where a ratio has no denominator left. */
  arms: (AdjustedArm | null)[];
  /** What two estimates share because the covariates' overall average is itself estimated. */
  covariance: (a: AdjustedArm, b: AdjustedArm) => number;
}

const unitsPerSlope = 10;

export function firstCovariate(type: MetricType): number {
  return type === 'ratio' ? 2 : 1;
}

/** Takes the covariates in order, and passes over one that adds nothing in some variant. */
function regress(samples: readonly Comoments[], type: MetricType): { kept: number[]; fits: Matrix[] } {
  const originals = samples.map(cleanComoments);
  const kept: number[] = [];
  let fits = originals;
  for (let column = firstCovariate(type); column < (originals[0]?.length ?? 0); column++) {
    const adds = (fit: Matrix, arm: number): boolean =>
      entry(fit, column, column) > 1e-9 * entry(originals[arm] ?? [], column, column);
    if (!fits.every(adds)) continue;
    kept.push(column);
    fits = fits.map((fit) => regressOn(fit, column));
  }
  return { kept, fits };
}

/**
 * Lin's regression adjustment: each variant has its own slopes, and is read at the covariates' average over all
 * variants. Null if no covariate is usable, or a variant has too few units for them.
 */
export function adjust(samples: readonly Comoments[], type: MetricType): Adjustment | null {
  const { kept, fits } = regress(samples, type);
  if (kept.length === 0 || samples.some(({ n }) => n < unitsPerSlope * (kept.length + 1))) return null;
  const units = sum(samples.map(({ n }) => n));
  const offsetsOf = ({ means }: Comoments): number[] =>
    kept.map(
      (at) => sum(samples.map((other) => other.n * ((means[at] ?? 0) - (other.means[at] ?? 0)))) / units,
    );

  const arms = samples.map((sample, arm): AdjustedArm | null => {
    const residuals = fits[arm] ?? [];
    const slopesOf = (column: number): number[] => kept.map((at) => entry(residuals, at, column));
    const means = sample.means
      .slice(0, firstCovariate(type))
      .map((mean, column) => mean - dot(slopesOf(column), offsetsOf(sample)));
    const estimate = fittedEstimate(sample, type, { means, residuals, covariates: kept.length });
    if (!estimate || type !== 'ratio') return estimate && { ...estimate, slopes: slopesOf(0) };
    const linearised = (at: number): number =>
      entry(residuals, at, 0) - estimate.mean * entry(residuals, at, 1);
    return { ...estimate, slopes: kept.map((at) => linearised(at) / (means[1] ?? 1)) };
  });

  const scatter = (sample: Comoments, a: number[], b: number[]): number => {
    const offsets = offsetsOf(sample);
    const within = kept.map((row) =>
      dot(
        b,
        kept.map((column) => entry(sample.comoments, row, column)),
      ),
    );
    return dot(a, within) + sample.n * dot(a, offsets) * dot(b, offsets);
  };
  return {
    used: kept.map((column) => column - firstCovariate(type)),
    arms,
    covariance: (a, b) => sum(samples.map((each) => scatter(each, a.slopes, b.slopes))) / (units - 1) / units,
  };
}
