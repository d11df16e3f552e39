import { idKeySql } from '../../core/query/duckdb.js';
import type { Session } from './session.js';

/** Text must not hold a NUL. Empty text is stored as null. */
export type Cell = string | number | null;

const ROWS_PER_MS = 700;

interface Format {
  separator: string;
  join(cells: readonly Cell[]): string;
  /** SQL for the list of the cells in a bound value. */
  list(value: string): string;
}

const texts: Format = {
  separator: '\0',
  join: (cells) => cells.join('\0'),
  list: (value) => `string_split(${value}, chr(0))`,
};

const integers: Format = {
  separator: ',',
  // Unlike join, this makes no string of each number.
  join: (cells) => JSON.stringify(cells).slice(1, -1),
  list: (value) => `string_split(${value}, ',')`,
};

const text = (cell: string): string => `nullif(${cell}, '')`;
const integer = (cell: string): string => `nullif(${cell}, 'null')::BIGINT`;

const kinds = {
  text: { format: texts, select: (cell, column) => `${text(cell)} AS ${column}` },
  /** One called `user` fills both `user_id` and `user_key`. */
  id: {
    format: texts,
    select: (cell, column) => `${text(cell)} AS ${column}_id, ${idKeySql(text(cell))} AS ${column}_key`,
  },
  integer: { format: integers, select: (cell, column) => `${integer(cell)} AS ${column}` },
  /** From milliseconds since 1970. */
  time: { format: integers, select: (cell, column) => `epoch_ms(${integer(cell)}) AS ${column}` },
} satisfies Record<string, { format: Format; select(cell: string, column: string): string }>;

type Kind = keyof typeof kinds;

/** For each column, a cell for each row or one cell for all. */
export type Cells<Column extends string> = Record<Column, Cell[] | Cell>;

/** One or more rows as one string a column, which is far less for the garbage collector to move while they wait. */
export type Block<Column extends string> = Record<Column, string>;

export function splitTexts(column: string): string[] {
  return column.split(texts.separator);
}

/**
 * Inserts many rows with one bound value a column. DuckDB splits and converts the cells on its own thread,
 * where the appender would make a native call for each on the event loop.
 */
export class BulkInsert<Column extends string> {
  private readonly columns: { name: Column; format: Format }[];
  private readonly sql: string;

  /** `derived` has SQL for further columns, which may read the others. */
  constructor(table: string, columns: Record<Column, Kind>, derived: Record<string, string> = {}) {
    this.columns = Object.entries<Kind>(columns).map(([name, kind]) => ({
      name: name as Column,
      format: kinds[kind].format,
    }));
    const all = Object.entries<Kind>({ position: 'integer', ...columns });
    const bound = all.map((_, index) => `$${index + 1}::VARCHAR AS cells${index}`);
    const split = all.map(
      ([, kind], index) => `unnest(${kinds[kind].format.list(`cells${index}`)}) AS cell${index}`,
    );
    const selected = all.map(([name, kind], index) => kinds[kind].select(`cell${index}`, name));
    const stored = ['*', ...Object.entries(derived).map(([name, sql]) => `${sql} AS ${name}`)];
    this.sql = `
      INSERT INTO ${table} BY NAME SELECT ${stored.join()} FROM (
        SELECT ${selected.join()}
        FROM (SELECT ${split.join()} FROM (SELECT ${bound.join()}))
        WHERE cell0 <> 'null'
      )`;
  }

  encode(rows: number, cells: Cells<Column>): Block<Column> {
    const block = {} as Block<Column>;
    for (const { name, format } of this.columns) {
      const cell: Cell[] | Cell = cells[name];
      block[name] = Array.isArray(cell)
        ? format.join(cell)
        : (format.join([cell]) + format.separator).repeat(rows).slice(0, -1);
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
    const columns = this.columns.map(({ name, format }) =>
      blocks.map((block) => block[name]).join(format.separator),
    );
    await session.runPrepared(
      this.sql,
      [integers.join(positions), ...columns],
      positions.length / ROWS_PER_MS,
    );
  }
}
