import { attributeTypeOf } from '../../../core/rulebook/observed-types.js';
import { prefixOf, rangeOf } from '../../../infra/key-value/keys.js';
import type { Store } from '../../../infra/key-value/store.js';
import { parseRecord } from './record.js';

/** How far a follower has read. While it has `after`, it is still copying the profiles that follow that key. */
export interface Cursor {
  revision: number;
  after?: string | undefined;
}

export interface Changes {
  /** A JSON list of `{ address, unit, id, attributes }`, in well-formed Unicode. A deleted profile's are null. */
  rows: string;
  /** `first` starts a copy of all the profiles, and `more` goes on with it. */
  kind: 'first' | 'more' | 'changed';
  units: string[];
  /** Each type that each attribute has in these rows. */
  types: [name: string, type: string][];
  cursor: Cursor;
}

const MOST_CHARACTERS = 1_000_000;

/** The journal has an entry for each revision: the keys that it changed. */
export function journalOf(environmentId: number): string {
  return prefixOf('journal', environmentId);
}

function entryKey(environmentId: number, revision: number): string {
  return journalOf(environmentId) + String(revision).padStart(16, '0');
}

/** Call it in the transaction that makes the changes. */
export function noteChanges(
  store: Store,
  environmentId: number,
  revision: number,
  keys: readonly string[],
): void {
  store.putSync(entryKey(environmentId, revision), JSON.stringify(keys));
}

class Page {
  private readonly rows: string[] = [];
  private readonly units = new Set<string>();
  private readonly types = new Map<string, Set<string>>();
  private characters = 0;

  get isFull(): boolean {
    return this.characters >= MOST_CHARACTERS;
  }

  add(address: string, text: string | undefined): void {
    const { profile, history } = parseRecord(text);
    const [, unit = '', ...end] = address.split('\0');
    const key = end.join('\0');
    const id = key.startsWith('=') ? key.slice(1) : history.id;
    const row = JSON.stringify({ address, unit, id, attributes: profile?.attributes });
    this.characters += row.length;
    this.rows.push(row);
    this.units.add(unit);
    for (const [name, value] of Object.entries(profile?.attributes ?? {})) {
      this.types.set(name, (this.types.get(name) ?? new Set<string>()).add(attributeTypeOf(value)));
    }
  }

  close(kind: Changes['kind'], cursor: Cursor): Changes {
    // JSON.stringify writes an escape only for half of a surrogate pair.
    const rows = `[${this.rows.join()}]`.replace(
      /(\\\\)|\\ud[89a-f]../g,
      (_, backslash?: string) => backslash ?? '\uFFFD',
    );
    const types = [...this.types].flatMap(([name, all]) =>
      [...all].map((type): [string, string] => [name, type]),
    );
    return { rows, kind, units: [...this.units], types, cursor };
  }
}

function copy(store: Store, environmentId: number, { revision, after }: Cursor): Changes {
  const page = new Page();
  const kind = after === undefined ? 'first' : 'more';
  const { start, end } = rangeOf(prefixOf(environmentId));
  for (const { key, value } of store.getRange({ start: after ?? start, end })) {
    if (key !== after) page.add(key, value);
    if (page.isFull) return page.close(kind, { revision, after: key });
  }
  return page.close(kind, { revision });
}

/** The next page after `cursor`. A follower that the journal cannot bring up to date starts again. */
export function changesSince(
  store: Store,
  environmentId: number,
  newest: number,
  cursor: Cursor | null,
): Changes {
  if (cursor?.after !== undefined) return copy(store, environmentId, cursor);
  let revision = cursor?.revision ?? Infinity;
  if (revision !== newest && !store.doesExist(entryKey(environmentId, revision + 1)))
    return copy(store, environmentId, { revision: newest });

  const read = { start: journalOf(environmentId), end: entryKey(environmentId, revision + 1) };
  for (const key of store.getKeys(read)) store.remove(key).catch(() => undefined);
  const page = new Page();
  const seen = new Set<string>();
  while (revision < newest && !page.isFull) {
    for (const key of JSON.parse(store.get(entryKey(environmentId, ++revision))!) as string[]) {
      if (!seen.has(key)) page.add(key, store.get(key));
      seen.add(key);
    }
  }
  return page.close('changed', { revision });
}
