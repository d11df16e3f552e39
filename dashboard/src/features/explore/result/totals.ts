import { dimensionsOf, keyOf, type Placed, type Result, type Row } from './result';

export type Lookup = (row: Row, measure: Placed) => unknown;

/** Finds a row's total over all but these dimensions. Totals are never added up here, since distinct counts and means do not add. */
export function totalsBy(
  totals: readonly Result[] | undefined,
  dimensions: readonly Placed[],
): Lookup | undefined {
  const namesOf = (columns: readonly Placed[]): string => JSON.stringify(columns.map(({ name }) => name));
  const total = totals?.find((result) => namesOf(dimensionsOf(result)) === namesOf(dimensions));
  if (!total) return undefined;
  const own = dimensionsOf(total);
  const rows = new Map(total.rows.map((row) => [keyOf(row, own), row]));
  return (row, { name }) =>
    rows.get(keyOf(row, dimensions))?.[total.columns.findIndex((column) => column.name === name)];
}
