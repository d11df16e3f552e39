import type { Report } from '../src/core/report/schema.js';

/** One variant's answer. */
export interface Figures {
  units: number;
  means: number[];
}

export function figuresOf({ variants, metrics }: Report): Figures[] {
  return (['controlMean', 'mean'] as const).map((mean, position) => ({
    units: variants[position]?.units ?? NaN,
    means: metrics.map(({ comparisons }) => comparisons[0]?.[mean] ?? NaN),
  }));
}

export function checkEqual(ours: Figures[], theirs: Figures[]): void {
  const flatten = (answer: Figures[]): number[] => answer.flatMap(({ units, means }) => [units, ...means]);
  const expected = flatten(theirs);
  if (!flatten(ours).every((figure, index) => Math.abs(figure / (expected[index] ?? NaN) - 1) < 1e-9)) {
    throw new Error(`The answers differ:\n${JSON.stringify(ours)}\n${JSON.stringify(theirs)}`);
  }
}
