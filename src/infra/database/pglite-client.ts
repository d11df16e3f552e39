import { EventEmitter, once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Reply, Request } from './pglite-worker.js';

/**
 * What pg's pool needs of a client, answered by PGlite in a thread of its own so that it never delays serving.
 * PGlite has one connection: the pool must have a size of 1, which also keeps transactions from interleaving.
 */
export class PgliteClient extends EventEmitter {
  readonly _queryable = true;
  private readonly worker: Worker;
  private latest: Promise<unknown>;

  constructor({ folder }: { folder: string }) {
    super();
    this.worker = new Worker(new URL('./pglite-worker.js', import.meta.url), { workerData: folder });
    this.latest = once(this.worker, 'message');
  }

  connect(done: (error?: unknown) => void): void {
    this.latest.then(() => done(), done);
  }

  query(sql: string, parameters?: unknown[]): Promise<unknown> {
    return this.send({ sql, parameters });
  }

  end(done?: () => void): void {
    void this.send('close')
      .finally(() => this.worker.terminate())
      .finally(done);
  }

  private async send(request: Request): Promise<unknown> {
    const replied = this.latest.then(() => {
      this.worker.postMessage(request);
      return once(this.worker, 'message');
    });
    this.latest = replied;
    const [{ result, error }] = (await replied) as [Reply];
    if (error) throw Object.assign(new Error(error.message), error);
    return result;
  }
}
