import gammaln from '@stdlib/math-base-special-gammaln';
import { chiSquareP } from './distributions.js';
import { sum } from './moments.js';

export interface Split {
  counts: readonly number[];
  weights: readonly number[];
}

export interface SampleRatio {
  /** Valid however often it is read. */
  sequentialP: number;
  /** Null while an expected count is under 5. */
  chiSquareP: number | null;
  mismatch: boolean;
}

type Arms = { count: number; share: number; expected: number }[];

export const mismatchThreshold = 0.001;
const priorUnits = 100;

function armsOf({ counts, weights }: Split): Arms {
  return weights
    .map((weight, position) => {
      const share = weight / sum(weights);
      return { count: counts[position] ?? 0, share, expected: share * sum(counts) };
    })
    .filter(({ share, count }) => share > 0 || count > 0);
}

/** The log Bayes factor of a Dirichlet prior centred on the weights, against the weights themselves. */
function logEvidence(arms: Arms): number {
  const terms = arms.map(
    ({ count, share }) =>
      gammaln(priorUnits * share + count) - gammaln(priorUnits * share) - count * Math.log(share),
  );
  return gammaln(priorUnits) - gammaln(priorUnits + sum(arms.map(({ count }) => count))) + sum(terms);
}

function pearsonP(periods: readonly Arms[]): number | null {
  const arms = periods.flat();
  const df = arms.length - periods.length;
  if (df === 0 || arms.some(({ expected }) => expected < 5)) return null;
  return chiSquareP(sum(arms.map(({ count, expected }) => (count - expected) ** 2 / expected)), df);
}

/** Checks each period's units against its own weights. */
export function sampleRatio(splits: readonly Split[], final: boolean): SampleRatio {
  const periods = splits.filter(({ counts }) => sum(counts) > 0).map(armsOf);
  if (periods.flat().some(({ share }) => share === 0))
    return { sequentialP: 0, chiSquareP: 0, mismatch: true };
  const sequentialP = Math.min(1, Math.exp(-sum(periods.map(logEvidence))));
  const pearson = pearsonP(periods);
  const mismatch =
    sequentialP < mismatchThreshold || (final && pearson !== null && pearson < mismatchThreshold);
  return { sequentialP, chiSquareP: pearson, mismatch };
}
