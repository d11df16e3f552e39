import { join } from 'node:path';
import { readEntries } from '../../infra/files/entries.js';
import { idKey, prefixOf, rangeOf } from '../../infra/key-value/keys.js';
import { openStore, removeAll, type Store } from '../../infra/key-value/store.js';

/** A list's size is kept under its bare prefix, before its ids. */
export class ListStore {
  private readonly store: Store;

  constructor(dataFolder: string, readOnly = false) {
    this.store = openStore(join(dataFolder, 'lists'), readOnly);
  }

  has(environmentId: number, segment: string, id: string): boolean {
    return this.store.doesExist(prefixOf(environmentId, segment) + idKey(id));
  }

  size(environmentId: number, segment: string): number {
    return Number(this.store.get(prefixOf(environmentId, segment)) ?? 0);
  }

  /** Makes what another process has just written visible at once. */
  refresh(): void {
    this.store.resetReadTxn();
  }

  /** Returns whether that changed the list. */
  setMember(environmentId: number, segment: string, id: string, isMember: boolean): boolean {
    const { store } = this;
    const prefix = prefixOf(environmentId, segment);
    return store.transactionSync(() => {
      if (this.has(environmentId, segment, id) === isMember) return false;
      if (isMember) store.putSync(prefix + idKey(id), '');
      else store.removeSync(prefix + idKey(id));
      store.putSync(prefix, String(this.size(environmentId, segment) + (isMember ? 1 : -1)));
      return true;
    });
  }

  /** One transaction, so a reader sees the old list or the new. The ids must be distinct. Resolves to their number. */
  replace(
    environmentId: number,
    segment: string,
    batches: AsyncIterable<readonly string[]>,
  ): Promise<number> {
    const { store } = this;
    const prefix = prefixOf(environmentId, segment);
    return store.transactionSync(async () => {
      removeAll(store, prefix);
      let size = 0;
      for await (const ids of batches) {
        for (const id of ids) store.putSync(prefix + idKey(id), '');
        size += ids.length;
      }
      store.putSync(prefix, String(size));
      return size;
    });
  }

  /** As `replace`, from a file of entries in any order, writing only what differs. */
  load(environmentId: number, segment: string, path: string): number {
    const { store } = this;
    const prefix = prefixOf(environmentId, segment);
    const keys = new Set(Array.from(readEntries(path), ([id]) => prefix + idKey(id)));
    const { size } = keys;
    store.transactionSync(() => {
      const gone = [...store.getKeys(rangeOf(prefix)).filter((key) => !keys.delete(key))];
      for (const key of gone) store.removeSync(key);
      for (const key of [...keys].sort()) store.putSync(key, '');
      store.putSync(prefix, String(size));
    });
    return size;
  }

  /** Without a segment, every list of the environment. */
  remove(...place: [environmentId: number, segment?: string]): void {
    this.store.transactionSync(() => removeAll(this.store, prefixOf(...(place as (string | number)[]))));
  }

  close(): Promise<void> {
    return this.store.close();
  }
}

/** For another thread of a running server. */
export function openLists(dataFolder: string): Pick<ListStore, 'has'> {
  return new ListStore(dataFolder, true);
}
