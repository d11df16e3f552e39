import { join } from 'node:path';
import type { Types } from '../../../core/rulebook/observed-types.js';
import { idKey, prefixOf, rangeOf } from '../../../infra/key-value/keys.js';
import { openStore, removeAll, type Store } from '../../../infra/key-value/store.js';
import { profileLimits, tooLarge } from './limits.js';
import { parseRecord, profileText, recordText, type Update, updated } from './record.js';
import { Summary, type SummaryData } from './summary.js';

export interface Written {
  /** Why updates were not made, by their position. */
  refused: [position: number, reason: string][];
  /** Only if they have changed. */
  types?: Types | undefined;
}

export type Address = [environmentId: number, unit: string, id: string];

const SUMMARIES = prefixOf('summary');

function keyOf(environmentId: number, unit: string, id: string): string {
  return prefixOf(environmentId, unit) + idKey(id);
}

/** Profiles on disk. Every method may wait for the disk, so the server calls them in other processes. */
export class ProfileStore {
  private readonly store: Store;

  constructor(dataFolder: string) {
    this.store = openStore(join(dataFolder, 'profiles'));
  }

  /** A JSON list, with null where there is no profile. */
  read(addresses: readonly Address[]): string {
    this.store.resetReadTxn();
    return `[${addresses.map((address) => profileText(this.store.get(keyOf(...address)))).join()}]`;
  }

  summaries(): Record<string, SummaryData> {
    this.store.resetReadTxn();
    const entries = this.store.getRange(rangeOf(SUMMARIES));
    return Object.fromEntries(
      entries.map(({ key, value }) => [key.slice(SUMMARIES.length), new Summary(value).toJSON()] as const),
    );
  }

  /** Calls that arrive during one commit share the next. */
  write(environmentId: number, updates: readonly Update[]): Promise<Written> {
    return this.store.transaction(() => this.apply(environmentId, updates));
  }

  removeEnvironment(environmentId: number): Promise<boolean> {
    removeAll(this.store, prefixOf(environmentId));
    return this.store.remove(SUMMARIES + environmentId);
  }

  private apply(environmentId: number, updates: readonly Update[]): Written {
    const { store } = this;
    const summary = new Summary(store.get(SUMMARIES + environmentId));
    const refused: Written['refused'] = [];
    updates.forEach((update, position) => {
      const key = keyOf(environmentId, update.unit, update.id);
      const before = parseRecord(store.get(key));
      const after = updated(before, update);
      if (after === before) return;
      const text = recordText(after);
      const fault = text.length > profileLimits.characters && tooLarge(after.profile?.attributes ?? {});
      if (fault) return refused.push([position, fault]);
      store.putSync(key, text);
      summary.count(update.unit, Number(after.profile !== null) - Number(before.profile !== null));
      summary.types.observe(update.attributes);
    });
    store.putSync(SUMMARIES + environmentId, JSON.stringify(summary));
    return { refused, types: summary.types.hasChanged ? summary.types.toJSON() : undefined };
  }
}
