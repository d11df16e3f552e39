import { hash } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { Frame } from '../../core/pipeline/rows.js';
import { tablesRead } from '../../core/query/tables-read.js';
import { Outbox } from '../../infra/database/outbox.js';
import { Catalog } from '../catalog/index.js';
import { signatureOf } from '../datasets/index.js';
import { ENVIRONMENT_REMOVED } from '../team/index.js';
import type { Job } from './job.js';
import type { Fetched } from './read-rows.js';

const CAPACITY_BYTES = 128 * 2 ** 20;
const ENTRY_BYTES = 1000;

/** The place of one statement's rows, as of the moment that it was asked for. */
export interface Slot {
  get(): Fetched | undefined;
  set(fetched: Fetched): void;
}

/** A store may keep a query waiting while it catches up. */
function unlessAborted<Result>(signal: AbortSignal, work: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const stop = (): void => reject(signal.reason as Error);
    if (signal.aborted) stop();
    signal.addEventListener('abort', stop);
    void work.then(resolve, reject).finally(() => signal.removeEventListener('abort', stop));
  });
}

/**
 * Statements' rows. A plan holds the viewer's row filters and masks and the period, so equal plans over equal
 * versions of their stores have equal rows.
 */
@Injectable()
export class ResultCache {
  private readonly entries = new LRUCache<string, { version: string; fetched: Fetched }>({
    maxSize: CAPACITY_BYTES,
    maxEntrySize: CAPACITY_BYTES / 8,
    sizeCalculation: ({ fetched }) => ENTRY_BYTES + fetched.bytes,
  });

  constructor(
    private readonly catalog: Catalog,
    outbox: Outbox,
  ) {
    outbox.subscribe(ENVIRONMENT_REMOVED, (id) => {
      for (const key of [...this.entries.keys()]) if (key.startsWith(`${id} `)) this.entries.delete(key);
    });
  }

  /** Once it resolves, the frame reads every acknowledged write. There is no slot if the rows may not be cached. */
  async slot({ scope, request, signal }: Job, { relation, columns }: Frame): Promise<Slot | undefined> {
    const { id } = scope.environment;
    const stores = this.catalog.stored(id).map(({ model }) => model.store);
    const owners = tablesRead(relation).map((table) =>
      stores.filter(({ source }) => tablesRead(source).includes(table)),
    );
    const versions = await unlessAborted(
      signal,
      Promise.all(owners.flat().map((store) => this.catalog.version(store))),
    );
    if (request.cache === false || owners.some((some) => some.length === 0)) return undefined;

    const version = JSON.stringify(versions);
    const plan = JSON.stringify([signatureOf(relation), columns, request.rollups ?? true]);
    const key = `${id} ${hash('sha256', plan)}`;
    return {
      get: () => {
        const entry = this.entries.get(key);
        return entry?.version === version ? entry.fetched : undefined;
      },
      set: (fetched) => void this.entries.set(key, { version, fetched }),
    };
  }
}
