export interface Answer {
  milliseconds: number;
  rows: unknown[][];
}

/** Sums may differ in their last digits, since they are added in another order. */
export function isSame(ours: Answer['rows'], theirs: Answer['rows']): boolean {
  const labelOf = (row: unknown[]): string => JSON.stringify(row.filter((cell) => typeof cell === 'string'));
  const sorted = (rows: unknown[][]): unknown[] =>
    rows
      .map((row) => ({
        row,
        label: labelOf(row),
        first: Number(row.find((cell) => typeof cell === 'number')),
      }))
      .sort((a, b) => (a.label < b.label ? -1 : a.label > b.label ? 1 : a.first - b.first))
      .flatMap(({ row }) => row);
  const [given, expected] = [sorted(ours), sorted(theirs)];
  return (
    given.length === expected.length &&
    given.every(
      (cell, at) => cell === expected[at] || Math.abs(Number(cell) / Number(expected[at]) - 1) < 1e-9,
    )
  );
}
