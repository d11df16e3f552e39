import { idKeySql } from './id-key.js';
import type { Session } from './session.js';

const SEPARATOR = '\0';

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

/** For each column, a cell for each row or one cell for all. */
export type Cells<Column extends string> = Record<Column, Cell[] | Cell>;

/** One or more rows as one string a column, which is far less for the garbage collector to move while they wait. */
export type Block<Column extends string> = Record<Column, string>;

export function splitCells(column: string): string[] {
  return column.split(SEPARATOR);
}

/**
 * Inserts many rows with one bound value a column. DuckDB splits and converts the cells on its own thread,
 * where the appender would make a native call for each on the event loop.
 */
export class BulkInsert<Column extends string> {
  private readonly columns: Column[];
  private readonly sql: string;

  constructor(table: string, kinds: Record<Column, ColumnKind>) {
    this.columns = Object.keys(kinds) as Column[];
    const all = Object.entries<ColumnKind>({ position: 'integer', ...kinds });
    const converted = all.map(([column, kind], index) => {
      if (kind !== 'id') return `${conversions[kind](`cell${index}`)} AS ${column}`;
      const id = conversions.text(`cell${index}`);
      return `${id} AS ${column}_id, ${idKeySql(id)} AS ${column}_key`;
    });
    const split = all.map((_, index) => `unnest(string_split(cells${index}, chr(0))) AS cell${index}`);
    const bound = all.map((_, index) => `$${index + 1}::VARCHAR AS cells${index}`);
    this.sql = `
      INSERT INTO ${table} BY NAME SELECT ${converted.join()}
      FROM (SELECT ${split.join()} FROM (SELECT ${bound.join()}))
      WHERE cell0 <> ''`;
  }

  encode(rows: number, cells: Cells<Column>): Block<Column> {
    const block = {} as Block<Column>;
    for (const column of this.columns) {
      const cell: Cell[] | Cell = cells[column];
      block[column] = Array.isArray(cell)
        ? cell.join(SEPARATOR)
        : `${cell ?? ''}${SEPARATOR}`.repeat(rows - 1) + (cell ?? '');
    }
    return block;
  }

  /** `positions` has an entry for each row of `blocks`. A row whose position is null is left out. */
  async run(
    session: Session,
    blocks: readonly Block<Column>[],
    positions: readonly (number | null)[],
  ): Promise<void> {
    if (positions.every((position) => position === null)) return;
    const columns = [positions, ...this.columns.map((column) => blocks.map((block) => block[column]))];
    await session.runPrepared(
      this.sql,
      columns.map((cells) => cells.join(SEPARATOR)),
    );
  }
}
