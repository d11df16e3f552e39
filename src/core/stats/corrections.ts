export interface Correction {
  adjusted: (number | null)[];
  /** An interval at this level excludes 0 exactly when its adjusted p is under alpha. */
  level: number;
}

/** A member without a p-value counts towards the family's size. */
export type Family = readonly (number | null)[];

function ascending(family: Family): { p: number; position: number; rank: number }[] {
  return family
    .flatMap((p, position) => (p === null ? [] : [{ p, position }]))
    .sort((a, b) => a.p - b.p)
    .map((member, index) => ({ ...member, rank: index + 1 }));
}

function rejections(adjusted: Family, alpha: number): number {
  return Math.max(1, adjusted.filter((p) => p !== null && p < alpha).length);
}

/** Holm's step-down correction, which bounds the chance of any false positive. */
export function holm(family: Family, alpha: number): Correction {
  const adjusted = [...family];
  let highest = 0;
  for (const { p, position, rank } of ascending(family)) {
    highest = Math.max(highest, Math.min(1, (family.length - rank + 1) * p));
    adjusted[position] = highest;
  }
  return { adjusted, level: alpha / Math.max(1, family.length - rejections(adjusted, alpha) + 1) };
}

/** The step-up correction, which bounds the expected share of false ones among the findings. */
export function benjaminiHochberg(family: Family, alpha: number): Correction {
  const adjusted = [...family];
  let lowest = 1;
  for (const { p, position, rank } of ascending(family).reverse()) {
    lowest = Math.min(lowest, (family.length * p) / rank);
    adjusted[position] = lowest;
  }
  return { adjusted, level: alpha * (rejections(adjusted, alpha) / Math.max(1, family.length)) };
}
