/**
 * SQL for the rows in the first bound value, which is JSON: a list of objects with these fields.
 * Its text must be well-formed Unicode.
 */
export function jsonRows(columns: Record<string, 'INTEGER' | 'BIGINT' | 'DOUBLE' | 'VARCHAR'>): string {
  return `(SELECT unnest(from_json($1::VARCHAR, '${JSON.stringify([columns])}'), recursive := true))`;
}
