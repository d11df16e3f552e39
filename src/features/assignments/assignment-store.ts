import { join } from 'node:path';
import { openStore, removeAll, type Store } from '../../infra/key-value/store.js';

export class AssignmentStore {
  private readonly store: Store;

  constructor(dataFolder: string) {
    this.store = openStore(join(dataFolder, 'assignments'));
  }

  get(key: string): string | undefined {
    return this.store.get(key);
  }

  /** Makes what another process has just written visible at once. */
  refresh(): void {
    this.store.resetReadTxn();
  }

  /** A key that has a value keeps it. */
  add(entries: readonly [key: string, text: string][]): void {
    const { store } = this;
    store.transactionSync(() => {
      for (const [key, text] of entries) if (!store.doesExist(key)) store.putSync(key, text);
    });
  }

  remove(prefix: string): void {
    removeAll(this.store, prefix);
  }

  close(): Promise<void> {
    return this.store.close();
  }
}
