import { isDeepStrictEqual } from 'node:util';
import type { Json } from '#evaluator';
import { Refusal } from '../../../core/refusal.js';
import { readEntries } from '../../../infra/files/entries.js';
import { rangeOf } from '../../../infra/key-value/keys.js';
import type { Store } from '../../../infra/key-value/store.js';
import { idTooLong, tooDeep } from './limits.js';
import { type Attributes, parseRecord, type ProfileRecord, type Update } from './record.js';

/** An attribute that only its pipeline writes. */
export type Claim = [unit: string, name: string];

function without(attributes: Attributes, names: readonly string[]): Attributes {
  return Object.fromEntries(Object.entries(attributes).filter(([name]) => !names.includes(name)));
}

/** Leaves `updatedAt` alone, so that a stale profile does not pass for a fresh one. */
export function withComputed(record: ProfileRecord, { attributes, time }: Update): ProfileRecord {
  const { profile, history } = record;
  const entries = Object.entries({ ...profile?.attributes, ...attributes }).filter(
    ([, value]) => value !== null,
  );
  const updatedAt = profile?.updatedAt ?? time;
  return {
    profile: entries.length > 0 ? { attributes: Object.fromEntries(entries), updatedAt } : null,
    history,
  };
}

/** Any other write, made to leave the computed attributes as they are. */
export function sparing(claims: readonly Claim[], { profile }: ProfileRecord, update: Update): Update {
  const names = claims.filter(([unit]) => unit === update.unit).map(([, name]) => name);
  if (names.length === 0) return update;
  const kept = Object.entries(update.mode === 'replace' ? (profile?.attributes ?? {}) : {});
  const computed = Object.fromEntries(kept.filter(([name]) => names.includes(name)));
  return { ...update, attributes: { ...without(update.attributes, names), ...(computed as Attributes) } };
}

export function valuesIn(path: string | null): Map<string, Json> {
  const values = new Map<string, Json>();
  for (const [id, value] of path === null ? [] : readEntries<Json>(path)) {
    const fault = values.has(id)
      ? `The query gives two rows for ${JSON.stringify(id)}. Group it by the id alone.`
      : (idTooLong(id) ?? tooDeep({ value }));
    if (fault) throw new Refusal('invalid', 'wrong-rows', fault);
    values.set(id, value);
  }
  return values;
}

/** Turns the values into what must be written: those that are stored go, and null is added for those that have gone. */
export function keepChanges(
  store: Store,
  prefix: string,
  name: string,
  isClaimed: boolean,
  values: Map<string, Json>,
): void {
  const mention = `${JSON.stringify(name)}:`;
  for (const [id, value] of values) if (value === null) values.delete(id);
  for (const { key, value: text } of store.getRange(rangeOf(prefix))) {
    if (!text.includes(mention)) continue;
    const { profile, history } = parseRecord(text);
    if (!profile || !Object.hasOwn(profile.attributes, name)) continue;
    if (!isClaimed) {
      const message = `Profiles already have ${name} from elsewhere, which this would overwrite. Choose another key.`;
      throw new Refusal('conflict', 'attribute-taken', message);
    }
    const id = history.id ?? key.slice(prefix.length + 1);
    if (isDeepStrictEqual(values.get(id), profile.attributes[name])) values.delete(id);
    else if (!values.has(id)) values.set(id, null);
  }
}
