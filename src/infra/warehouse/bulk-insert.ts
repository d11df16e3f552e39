import { idKeySql } from './id-key.js';
import type { Session } from './session.js';

const conversions = {
  text: (text: string) => `nullif(${text}, '')`,
  integer: (text: string) => `nullif(${text}, '')::BIGINT`,
  /** From milliseconds since 1970. */
  time: (text: string) => `epoch_ms(nullif(${text}, '')::BIGINT)`,
};

/** An `id` column called `user` fills both `user_id` and `user_key`. */
export type ColumnKind = keyof typeof conversions | 'id';

/** Text must not hold a NUL. Empty text is stored as null. */
export type Cell = string | number | null;

/**
 * Inserts many rows with one bound value a column: its cells joined by NULs. DuckDB splits and converts them
 * on its own thread, where the appender would make a native call for each cell on the event loop.
 */
export class BulkInsert<Column extends string> {
  private readonly columns: Column[];
  private readonly sql: string;

  constructor(table: string, kinds: Record<Column, ColumnKind>) {
    this.columns = Object.keys(kinds) as Column[];
    const list = (sql: (column: Column, index: number) => string): string => this.columns.map(sql).join(', ');
    const converted = (column: Column, index: number): string => {
      const kind: ColumnKind = kinds[column];
      if (kind !== 'id') return `${conversions[kind](`cell${index}`)} AS ${column}`;
      const id = conversions.text(`cell${index}`);
      return `${id} AS ${column}_id, ${idKeySql(id)} AS ${column}_key`;
    };
    this.sql = `
      INSERT INTO ${table} BY NAME SELECT ${list(converted)}
      FROM (
        SELECT ${list((_, index) => `unnest(string_split(cells${index}, chr(0))) AS cell${index}`)}
        FROM (SELECT ${list((_, index) => `$${index + 1}::VARCHAR AS cells${index}`)})
      )`;
  }

  /** The first column sets the number of rows; any other may be empty, for all nulls. */
  async run(session: Session, cells: Record<Column, readonly Cell[]>): Promise<void> {
    if (cells[this.columns[0]!].length === 0) return;
    await session.runPrepared(
      this.sql,
      this.columns.map((column) => cells[column].join('\0')),
    );
  }
}
