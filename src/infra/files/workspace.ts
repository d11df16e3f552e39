import { mkdtempSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type * as DuckDB from '@duckdb/node-api';
import type { Query } from '../../core/query/compile.js';
import type { Row } from '../../core/query/moments.js';

// Importing this CommonJS package would scan each of its files for exports, which doubles the time to load it.
const { DuckDBInstance } = createRequire(import.meta.url)('@duckdb/node-api') as typeof DuckDB;

const trackProgress = 'SET enable_progress_bar_print = false; SET enable_progress_bar = true';

export interface WorkspaceSettings {
  /** Such as `4GB`. Work that needs more spills to the folder. */
  memory: string;
  onProgress?: (fraction: number) => void;
}

export function sqlText(text: string): string {
  return `'${text.replaceAll("'", "''")}'`;
}

/** A DuckDB and a temporary folder, which last as long as the work on one file. */
export class Workspace {
  private constructor(
    readonly folder: string,
    private readonly instance: DuckDB.DuckDBInstance,
    readonly connection: DuckDB.DuckDBConnection,
    readonly onProgress: WorkspaceSettings['onProgress'],
  ) {}

  static async use<Result>(
    { memory, onProgress }: WorkspaceSettings,
    work: (workspace: Workspace) => Promise<Result>,
  ): Promise<Result> {
    const folder = mkdtempSync(join(tmpdir(), 'liftgate-'));
    const remove = (): void => rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
    const interrupt = (signal: NodeJS.Signals): void => {
      remove();
      process.kill(process.pid, signal);
    };
    process.once('SIGINT', interrupt).once('SIGTERM', interrupt);
    let instance: DuckDB.DuckDBInstance | undefined;
    let connection: DuckDB.DuckDBConnection | undefined;
    try {
      instance = await DuckDBInstance.create(':memory:', {
        memory_limit: memory,
        temp_directory: join(folder, 'spill'),
        autoinstall_known_extensions: 'false',
        autoload_known_extensions: 'false',
        // It turns a long IN into a join over every row, even in a CASE branch that no row reaches.
        disabled_optimizers: 'in_clause',
      });
      connection = await instance.connect();
      if (onProgress) await connection.run(trackProgress);
      return await work(new Workspace(folder, instance, connection, onProgress));
    } finally {
      connection?.closeSync();
      instance?.closeSync();
      remove();
      process.off('SIGINT', interrupt).off('SIGTERM', interrupt);
    }
  }

  async rows({ sql, parameters }: Query): Promise<Row[]> {
    const { connection, onProgress } = this;
    const timer =
      onProgress && setInterval(() => onProgress(Math.max(0, connection.progress.percentage / 100)), 200);
    try {
      return (await connection.runAndReadAll(sql, parameters)).getRowObjectsJS();
    } finally {
      clearInterval(timer);
    }
  }

  /** Visits a query's rows in order, on a connection of its own so that `visit` may write. */
  async stream(sql: string, visit: (row: DuckDB.DuckDBValue[]) => void): Promise<void> {
    const connection = await this.instance.connect();
    try {
      if (this.onProgress) await connection.run(trackProgress);
      for await (const chunk of await connection.stream(sql)) {
        chunk.getRows().forEach((row) => visit(row));
        this.onProgress?.(Math.max(0, connection.progress.percentage / 100));
      }
    } finally {
      connection.closeSync();
    }
  }
}
