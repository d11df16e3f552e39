import { mkdirSync } from 'node:fs';
import { open, type RootDatabase, type TransactionFlags } from 'lmdb';
import { rangeOf } from './keys.js';

export type Store = RootDatabase<string, string>;

/** Plain UTF-8, so that keys sort as DuckDB sorts text and may hold any character. */
const keyEncoder = {
  writeKey: (key: string | Uint8Array, target: Buffer, start: number): number =>
    start + (typeof key === 'string' ? target.write(key, start) : Buffer.from(key).copy(target, start)),
  readKey: (source: Buffer, start: number, end: number): string => source.toString('utf8', start, end),
};

/** Text by text key, in an LMDB that several processes may share. A commit returns once it is on disk. */
export function openStore(folder: string, readOnly = false): Store {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  return open<string, string>({
    path: folder,
    noSubdir: false,
    encoding: 'string',
    keyEncoder,
    overlappingSync: false,
    // Address space only. Starting large spares the other processes a new map each time one of them grows the file.
    mapSize: 2 ** 36,
    readOnly,
  });
}

const KEYS_AT_ONCE = 10_000;
/** Without the flag for aborting, which would nest a transaction. */
const SYNCHRONOUS_COMMIT: TransactionFlags = 2;

/** Inside a transaction it is part of that. Outside, it commits in steps, between which others may write. */
export function removeAll(store: Store, prefix: string): void {
  const removeSome = (): number => {
    const keys = [...store.getKeys({ ...rangeOf(prefix), limit: KEYS_AT_ONCE })];
    for (const key of keys) store.removeSync(key);
    return keys.length;
  };
  while (store.transactionSync(removeSome, SYNCHRONOUS_COMMIT) > 0);
}
