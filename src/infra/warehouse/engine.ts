import { mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { DuckDBInstance } from '@duckdb/node-api';
import { migrate } from './migrate.js';
import { Session, type Work } from './session.js';

/** Holds tables that can be computed again. It is in memory, and ends with the engine. */
export const DERIVED_CATALOG = 'derived';

/** Holds roll-ups, in a file of its own, so that writing them never holds up events. */
export const ROLLUP_CATALOG = 'rollups';

/** A file that cannot be read is replaced, since all that it held can be computed again. */
async function attachRollups(session: Session, file: string): Promise<void> {
  const attach = `ATTACH '${file.replaceAll("'", "''")}' AS ${ROLLUP_CATALOG}`;
  await session.run(attach).catch(async () => {
    for (const path of [file, `${file}.wal`]) await rm(path, { force: true });
    await session.run(attach);
  });
}

/** The share of the memory past which one user's query spills its sorts, joins and groups. */
const QUERY_SHARE = 0.75;

/** One opening of the DuckDB file. */
export class Engine {
  private readonly uses = new Set<Promise<unknown>>();
  private readonly spare: Session[] = [];
  private writer: Session | undefined;

  private constructor(
    private readonly instance: DuckDBInstance,
    private readonly memory: string,
  ) {}

  static async open(folder: string, memory: string): Promise<Engine> {
    await mkdir(folder, { recursive: true });
    const engine = new Engine(
      await DuckDBInstance.create(join(folder, 'warehouse.duckdb'), {
        memory_limit: memory,
        temp_directory: join(folder, 'spill'),
        checkpoint_threshold: '128MB',
        autoinstall_known_extensions: 'false',
        autoload_known_extensions: 'false',
        allow_community_extensions: 'false',
      }),
      memory,
    );
    try {
      await engine.write(migrate);
      await engine.read((session) => session.run(`ATTACH ':memory:' AS ${DERIVED_CATALOG}`));
      await engine.read((session) => attachRollups(session, join(folder, 'rollups.duckdb')));
    } catch (error) {
      await engine.close();
      throw error;
    }
    return engine;
  }

  read<Result>(work: Work<Result>): Promise<Result> {
    return this.track(async () => {
      const session = new Session(await this.instance.connect());
      return work(session).finally(() => session.close());
    });
  }

  /** For a user's query. The session is kept for the next one, unless this one fails or is stopped. */
  query<Result>(signal: AbortSignal, work: Work<Result>): Promise<Result> {
    return this.track(async () => {
      const spare = this.spare.pop();
      const session = spare ?? new Session(await this.instance.connect());
      try {
        const share = this.memory.replace(/^[\d.]+/, (size) => String(QUERY_SHARE * Number(size)));
        if (!spare) await session.run(`SET SESSION operator_memory_limit = '${share}'`);
        const result = await session.until(signal, work);
        if (signal.aborted) session.close();
        else this.spare.push(session);
        return result;
      } catch (error) {
        session.close();
        throw error;
      }
    });
  }

  /** One at a time. The session is kept, with its prepared statements, until a transaction fails. */
  write<Result>(work: Work<Result>): Promise<Result> {
    return this.track(async () => {
      const session = (this.writer ??= new Session(await this.instance.connect()));
      return session.transaction(work).catch((error: unknown) => {
        this.writer = undefined;
        session.close();
        throw error;
      });
    });
  }

  /** After a fatal error, such as a checkpoint on a full disk, DuckDB refuses everything until it is reopened. */
  async isUsable(): Promise<boolean> {
    return this.read((session) => session.run('FROM migrations')).then(
      () => true,
      () => false,
    );
  }

  async close(): Promise<void> {
    while (this.uses.size > 0) await Promise.allSettled(this.uses);
    for (const session of [this.writer, ...this.spare]) session?.close();
    this.instance.closeSync();
  }

  private track<Result>(task: () => Promise<Result>): Promise<Result> {
    const use = task().finally(() => this.uses.delete(use));
    this.uses.add(use);
    return use;
  }
}
