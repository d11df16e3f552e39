import { hash } from 'node:crypto';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { Logger } from '@nestjs/common';
import type { Settings } from '../config/settings.js';
import { prefixOf, rangeOf } from '../key-value/keys.js';
import { openStore, type Store } from '../key-value/store.js';

const SOURCE = 'source';

/** Without the credentials, so that a new password still finds the copy. */
function sourceOf(databaseUrl: string): string {
  const { host, pathname, searchParams } = new URL(databaseUrl);
  return hash('sha256', JSON.stringify([host, pathname, searchParams.get('host'), searchParams.get('port')]));
}

/**
 * What serving has loaded from the database at DATABASE_URL, kept for a start without it. A copy that is incomplete,
 * of another database, or behind because a write failed is never used: it might hold a revoked key.
 */
export class SavedCopy {
  private readonly logger = new Logger(SavedCopy.name);
  private readonly folder: string;
  private readonly source: string;
  private store: Store | undefined;

  constructor({ dataFolder, databaseUrl }: Settings) {
    this.folder = join(dataFolder, 'saved');
    this.source = databaseUrl ? sourceOf(databaseUrl) : '';
    if (databaseUrl) this.store = openStore(this.folder);
    else this.discard();
  }

  get isUsable(): boolean {
    return this.store?.get(SOURCE) === this.source;
  }

  /** Call it before anything is loaded from the database. */
  begin(): void {
    if (!this.isUsable) this.write((store) => store.clearSync());
  }

  /** Call it once everything has been saved. */
  seal(): void {
    this.write((store) => store.putSync(SOURCE, this.source));
  }

  save(kind: string, id: number, value: unknown): void {
    this.write((store) => store.putSync(prefixOf(kind) + id, JSON.stringify(value)));
  }

  remove(kind: string, id: number): void {
    this.write((store) => store.removeSync(prefixOf(kind) + id));
  }

  read<Value>(kind: string): [id: number, value: Value][] {
    const prefix = prefixOf(kind);
    const entries = [...(this.store?.getRange(rangeOf(prefix)) ?? [])];
    return entries.map(({ key, value }) => [Number(key.slice(prefix.length)), JSON.parse(value) as Value]);
  }

  async close(): Promise<void> {
    await this.store?.close();
  }

  private write(change: (store: Store) => unknown): void {
    try {
      if (this.store) change(this.store);
    } catch (error) {
      this.logger.error(
        `Cannot write to ${this.folder}, so the next start will need the database: ${String(error)}`,
      );
      this.discard();
    }
  }

  private discard(): void {
    this.store = undefined;
    rmSync(this.folder, { recursive: true, force: true });
  }
}
