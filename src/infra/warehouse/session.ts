import type { DuckDBConnection, DuckDBValue } from '@duckdb/node-api';

/** Values for `$1` or `$name` placeholders. */
export type Bindings = DuckDBValue[] | Record<string, DuckDBValue>;

/** Statements on one connection. Text from users goes in `values`, never in `sql`. */
export class Session {
  constructor(readonly connection: DuckDBConnection) {}

  /** BIGINT comes back as bigint and TIMESTAMP as Date. */
  async rows<Row>(sql: string, values?: Bindings): Promise<Row[]> {
    return (await this.connection.runAndReadAll(sql, values)).getRowObjectsJS() as Row[];
  }

  async run(sql: string, values?: Bindings): Promise<void> {
    await this.connection.run(sql, values);
  }

  /** After a failure the connection must be closed, which rolls back. */
  async transaction<Result>(work: (session: Session) => Promise<Result>): Promise<Result> {
    await this.run('BEGIN');
    const result = await work(this);
    await this.run('COMMIT');
    return result;
  }
}
