import type { FieldType } from '../../../core/dataset/model.js';

/** The import's script leaves this Parquet file beside the upload. Its columns are `c0`, `c1` and so on. */
export const ROWS_FILE = 'rows.parquet';

/** The type of a column of a file that has no value in it. */
export const EMPTY = 'empty';

export const sqlTypes = {
  boolean: 'BOOLEAN',
  number: 'DOUBLE',
  text: 'VARCHAR',
  time: 'TIMESTAMP',
  date: 'TIMESTAMP',
  any: 'JSON',
} satisfies Record<FieldType, string>;
