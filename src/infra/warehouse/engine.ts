import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { DuckDBInstance } from '@duckdb/node-api';
import { migrate } from './migrate.js';
import { Session } from './session.js';

/** One opening of the DuckDB file. */
export class Engine {
  private readonly uses = new Set<Promise<unknown>>();

  private constructor(private readonly instance: DuckDBInstance) {}

  static async open(folder: string, memory: string): Promise<Engine> {
    await mkdir(folder, { recursive: true });
    const engine = new Engine(
      await DuckDBInstance.create(join(folder, 'warehouse.duckdb'), {
        memory_limit: memory,
        temp_directory: join(folder, 'spill'),
        autoinstall_known_extensions: 'false',
        autoload_known_extensions: 'false',
        allow_community_extensions: 'false',
      }),
    );
    try {
      await engine.use((session) => session.transaction(migrate));
    } catch (error) {
      await engine.close();
      throw error;
    }
    return engine;
  }

  use<Result>(work: (session: Session) => Promise<Result>): Promise<Result> {
    const use = this.instance
      .connect()
      .then((connection) => work(new Session(connection)).finally(() => connection.closeSync()))
      .finally(() => this.uses.delete(use));
    this.uses.add(use);
    return use;
  }

  /** After a fatal error, such as a checkpoint on a full disk, DuckDB refuses everything until it is reopened. */
  async isUsable(): Promise<boolean> {
    return this.use((session) => session.run('FROM migrations')).then(
      () => true,
      () => false,
    );
  }

  async close(): Promise<void> {
    while (this.uses.size > 0) await Promise.allSettled(this.uses);
    this.instance.closeSync();
  }
}
