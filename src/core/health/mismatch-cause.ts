import { chiSquareP } from '../stats/distributions.js';
import { sum } from '../stats/moments.js';
import { sampleRatio, type Split } from '../stats/sample-ratio.js';

/** The units that had one value of an attribute, or none, in each period. */
export interface Slice {
  dimension: string;
  value: string | null;
  splits: readonly Split[];
  /** All the units, counted at the same moment. */
  whole: readonly Split[];
}

/** For all the slices that are tried together. */
const falseBlame = 0.001;
/** The other units must pass the stricter test, that of a final look. */
const soundP = 0.001;

function without(whole: readonly Split[], part: readonly Split[]): Split[] {
  return whole.map(({ weights, counts }, period) => ({
    weights,
    counts: counts.map((count, variant) => count - part[period]!.counts[variant]!),
  }));
}

/** Pearson's test that two sets of units are split alike, summed over the periods. */
function contrast(a: readonly Split[], b: readonly Split[]): { chiSquare: number; df: number } {
  let [chiSquare, df] = [0, 0];
  a.forEach(({ counts }, period) => {
    const others = b[period]!.counts;
    const share = sum(counts) / (sum(counts) + sum(others));
    if (!(share > 0 && share < 1)) return;
    df--;
    counts.forEach((count, variant) => {
      const total = count + others[variant]!;
      if (total === 0) return;
      chiSquare += (count - share * total) ** 2 / (total * share * (1 - share));
      df++;
    });
  });
  return { chiSquare, df };
}

/**
 * The slice that explains a sample-ratio mismatch: it is split unlike the other units, and they are split as planned.
 * A loss that falls on all units alike has no such slice.
 */
export function mismatchCause(slices: readonly Slice[]): Slice | undefined {
  const [best] = slices
    .flatMap((slice) => {
      const rest = without(slice.whole, slice.splits);
      const { chiSquare, df } = contrast(slice.splits, rest);
      const isUnlike = df > 0 && chiSquareP(chiSquare, df) < falseBlame / slices.length;
      return isUnlike && (sampleRatio(rest, true).chiSquareP ?? 0) > soundP ? { slice, chiSquare } : [];
    })
    .sort((a, b) => b.chiSquare - a.chiSquare);
  return best?.slice;
}
