export interface Correction {
  adjusted: (number | null)[];
  /** An interval at this level excludes 0 exactly when its adjusted p is under alpha. */
  level: number;
}

/** Holm's step-down correction. A member without a p-value counts towards the family's size. */
export function holm(family: readonly (number | null)[], alpha: number): Correction {
  const adjusted = [...family];
  const ascending = family
    .flatMap((p, position) => (p === null ? [] : [{ p, position }]))
    .sort((a, b) => a.p - b.p);
  let highest = 0;
  ascending.forEach(({ p, position }, rank) => {
    highest = Math.max(highest, Math.min(1, (family.length - rank) * p));
    adjusted[position] = highest;
  });
  const rejected = adjusted.filter((p) => p !== null && p < alpha).length;
  return { adjusted, level: alpha / Math.max(1, family.length - Math.max(1, rejected) + 1) };
}
