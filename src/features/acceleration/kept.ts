import { deserialize, serialize } from 'node:v8';
import { kinds } from '../../core/rollup/kinds.js';
import { type Design, foldAfter, type Rollup } from '../../core/rollup/rollup.js';
import { signatureOf } from '../datasets/index.js';

/** Changed in place, and written with the roll-up's next fold. */
export interface Account {
  uses: number;
  savedMs: number;
  upkeepMs: number;
  usedAt: number | null;
}

export interface Kept extends Rollup {
  readonly environmentId: number;
  /** Whether it has caught up with its store once. Until then no query reads it. */
  readonly ready: boolean;
  /** Its rows when it was last compacted. */
  readonly compacted: number;
  readonly bytes: number;
  readonly createdAt: number;
  readonly account: Account;
}

/** Changes with anything that would change what is stored, a new version's SQL included. */
export function idOf(design: Design): string {
  return `${design.kind.name}-${signatureOf(foldAfter(design, 0)).slice(0, 16)}`;
}

/** Not JSON, which would turn the instants in expressions into text. */
export function recordOf(kept: Kept): string {
  return serialize({ ...kept, kind: kept.kind.name }).toString('base64');
}

/** Undefined if this version would not make the same roll-up. */
export function keptIn(record: string): Kept | undefined {
  try {
    const stored = deserialize(Buffer.from(record, 'base64')) as Omit<Kept, 'kind'> & { kind: string };
    const kind = kinds.find(({ name }) => name === stored.kind);
    return kind && idOf({ ...stored, kind }) === stored.id ? { ...stored, kind } : undefined;
  } catch {
    return undefined;
  }
}
