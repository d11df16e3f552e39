import { setTimeout } from 'node:timers/promises';
import type {
  DuckDBConnection,
  DuckDBDataChunk,
  DuckDBPreparedStatement,
  DuckDBValue,
} from '@duckdb/node-api';

/** Values for `$1` or `$name` placeholders. */
export type Bindings = DuckDBValue[] | Record<string, DuckDBValue>;

export type Work<Result> = (session: Session) => Promise<Result>;

const INTERRUPT_EVERY_MS = 10;

/** Statements on one connection. Text from users goes in `values`, never in `sql`. */
export class Session {
  private readonly prepared = new Map<string, DuckDBPreparedStatement>();
  private tracking: Promise<void> | undefined;
  private closed = false;

  constructor(private readonly connection: DuckDBConnection) {}

  /** BIGINT comes back as bigint and TIMESTAMP as Date. */
  async rows<Row>(sql: string, values?: Bindings): Promise<Row[]> {
    return (await this.connection.runAndReadAll(sql, values)).getRowObjectsJS() as Row[];
  }

  async run(sql: string, values?: Bindings): Promise<void> {
    await this.connection.run(sql, values);
  }

  /**
   * For a statement that the session runs again and again: it is planned once. A thread that waits for DuckDB's
   * workers spins, so one that takes `expectedMs` is left to them for that long before anything waits for it.
   */
  async runPrepared(sql: string, values: Bindings = [], expectedMs = 0): Promise<void> {
    const statement = this.prepared.get(sql) ?? (await this.connection.prepare(sql));
    this.prepared.set(sql, statement);
    statement.bind(values);
    if (expectedMs < 1) return void (await statement.run());
    const pending = statement.start();
    await setTimeout(expectedMs);
    await pending.getResult();
  }

  /** It ends early when `visit` returns false. */
  async scan(sql: string, values: Bindings, visit: (chunk: DuckDBDataChunk) => unknown): Promise<void> {
    const result = await this.connection.stream(sql, values);
    try {
      for await (const chunk of result) if (visit(chunk) === false) return;
    } finally {
      result.closeSync();
    }
  }

  /** Makes the statements of `work` fail once `signal` aborts. */
  async until<Result>(signal: AbortSignal, work: Work<Result>): Promise<Result> {
    signal.throwIfAborted();
    let timer: NodeJS.Timeout | undefined;
    // DuckDB forgets an interrupt that comes between two statements, or between planning one and running it.
    const interrupt = (): void => {
      this.connection.interrupt();
      timer ??= setInterval(interrupt, INTERRUPT_EVERY_MS);
    };
    signal.addEventListener('abort', interrupt);
    try {
      return await work(this);
    } finally {
      signal.removeEventListener('abort', interrupt);
      clearInterval(timer);
    }
  }

  /** Gives a way to read how far the session's running statement is, from 0 to 1. It is 1 once the session closes. */
  async progress(): Promise<() => number> {
    await (this.tracking ??= this.run(
      'SET enable_progress_bar_print = false; SET enable_progress_bar = true; SET progress_bar_time = 0',
    ));
    // DuckDB forgets how far a statement was as soon as it ends.
    let furthest = 0;
    return () =>
      this.closed ? 1 : (furthest = Math.max(furthest, this.connection.progress.percentage / 100));
  }

  /** After a failure the session must be closed, which rolls back. */
  async transaction<Result>(work: Work<Result>): Promise<Result> {
    await this.runPrepared('BEGIN');
    const result = await work(this);
    await this.runPrepared('COMMIT');
    return result;
  }

  close(): void {
    this.closed = true;
    this.connection.closeSync();
  }
}
