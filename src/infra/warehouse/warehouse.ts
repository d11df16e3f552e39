import { join } from 'node:path';
import { Refusal } from '../../core/refusal.js';
import { Engine } from './engine.js';
import { Lanes } from './lanes.js';
import { isOutOfMemory } from './out-of-memory.js';
import type { Bindings, Work } from './session.js';
import { Turnstile } from './turnstile.js';

export interface WarehouseSettings {
  dataFolder: string;
  /** Such as `4GB`. Queries that need more spill to disk. */
  warehouseMemory: string;
}

/**
 * Each running statement holds one of libuv's four threads. Users' queries take one of these turns and one more
 * thread, which leaves one for the writer, peeks and files.
 */
const concurrentReads = 2;

/** The embedded store of events. It reopens itself after a fatal error. */
export class Warehouse {
  /** Holds everything that belongs with the stored events. */
  readonly folder: string;
  private readonly readers = new Turnstile(concurrentReads);
  private readonly lanes = new Lanes(this.readers);
  private readonly peeks = new Turnstile(1);
  private readonly writer = new Turnstile(1);
  private readonly lifecycle = new Turnstile(1);
  private engine: Engine | undefined;
  private closed = false;

  private constructor(private readonly settings: WarehouseSettings) {
    this.folder = join(settings.dataFolder, 'warehouse');
  }

  static async open(settings: WarehouseSettings): Promise<Warehouse> {
    const warehouse = new Warehouse(settings);
    await warehouse.currentEngine();
    return warehouse;
  }

  /** Runs one query, which sees every write that has resolved. BIGINT comes back as bigint, TIMESTAMP as Date. */
  read<Row>(sql: string, values?: Bindings): Promise<Row[]> {
    return this.computing((session) => session.rows<Row>(sql, values));
  }

  /** As `read`, for a query of a few milliseconds. It does not wait behind long ones. */
  peek<Row>(sql: string, values?: Bindings): Promise<Row[]> {
    const work: Work<Row[]> = (session) => session.rows<Row>(sql, values);
    return this.beforeQueries(() => this.peeks.run(() => this.use((engine) => engine.read(work))));
  }

  /**
   * Lends a session for a user's query, which may take any time and memory. `work` is stopped and begun again when it
   * is in the way. Once `signal` aborts, this rejects with its reason.
   */
  querying<Result>(signal: AbortSignal, work: Work<Result>): Promise<Result> {
    return this.lanes.run((turn) => this.use((engine) => engine.query(turn, work)), signal);
  }

  /** Lends a session for reading, in its turn. */
  reading<Result>(work: Work<Result>): Promise<Result> {
    return this.readers.run(() => this.use((engine) => engine.read(work)));
  }

  /** As `reading`, for work that is harmless to repeat. If memory runs out, it is run once more. */
  computing<Result>(work: Work<Result>): Promise<Result> {
    return this.beforeQueries(() => this.reading(work));
  }

  /**
   * Runs `work` as one transaction, after earlier writes, and resolves once it is on disk. If memory runs out, it is
   * rolled back and run once more.
   */
  write<Result>(work: Work<Result>): Promise<Result> {
    return this.writer.run(() => this.beforeQueries(() => this.use((engine) => engine.write(work))));
  }

  /** Waits for earlier writes and running reads. */
  close(): Promise<void> {
    return this.writer.run(() => {
      this.closed = true;
      return this.lifecycle.run(() => this.closeEngine());
    });
  }

  /** The limit on memory is the whole engine's. When it is reached, users' queries give way to `task`. */
  private beforeQueries<Result>(task: () => Promise<Result>): Promise<Result> {
    return task().catch((error: unknown) => {
      if (!isOutOfMemory(error)) throw error;
      return this.lanes.without(error, task);
    });
  }

  private async use<Result>(task: (engine: Engine) => Promise<Result>): Promise<Result> {
    const engine = await this.currentEngine();
    try {
      return await task(engine);
    } catch (error) {
      await this.lifecycle.run(async () => {
        if (this.engine === engine && !(await engine.isUsable())) await this.closeEngine();
      });
      throw error;
    }
  }

  private currentEngine(): Promise<Engine> {
    return this.lifecycle.run(async () => {
      if (this.closed)
        throw new Refusal('unavailable', 'shutting-down', 'The server is stopping. Try again.');
      return (this.engine ??= await Engine.open(this.folder, this.settings.warehouseMemory));
    });
  }

  private async closeEngine(): Promise<void> {
    const { engine } = this;
    this.engine = undefined;
    await engine?.close();
  }
}
