import type { Json, Profile } from '#evaluator';

export type Attributes = Record<string, Json>;

/** One write to one profile. */
export interface Update {
  unit: string;
  id: string;
  /** `replace` and `delete` first remove all that is not newer. */
  mode: 'merge' | 'replace' | 'delete';
  /** Null removes an attribute. */
  attributes: Attributes;
  /** When it was true, in milliseconds since 1970. */
  time: number;
  /** The same for a message and its retries. */
  mark?: string | undefined;
}

/** What keeps a late or repeated update from undoing a newer one. It outlives the profile. */
interface History {
  clearedAt?: number | undefined;
  /** When each attribute was removed, or set if that was not at `updatedAt`. */
  times?: [name: string, time: number][] | undefined;
  marks?: string[] | undefined;
  /** Only where the store's key holds a hash of it. */
  id?: string | undefined;
}

export interface ProfileRecord {
  profile: Profile | null;
  history: History;
}

const MOST_MARKS = 20;
const MOST_REMOVALS = 200;

export const noRecord: ProfileRecord = { profile: null, history: {} };

/** The profile has the first line to itself, so that a lookup need not parse the rest. */
export function recordText({ profile, history }: ProfileRecord): string {
  return `${JSON.stringify(profile)}\n${JSON.stringify(history)}`;
}

export function profileText(text: string | undefined): string {
  return text === undefined ? 'null' : text.slice(0, text.indexOf('\n'));
}

export function parseRecord(text: string | undefined): ProfileRecord {
  if (text === undefined) return noRecord;
  const [profile, history] = text.split('\n').map((line) => JSON.parse(line) as unknown);
  return { profile, history } as ProfileRecord;
}

interface Entry {
  value: unknown;
  time: number;
}

function entriesOf({ profile, history }: ProfileRecord): Map<string, Entry> {
  const entries = new Map<string, Entry>();
  for (const name in profile?.attributes) {
    entries.set(name, { value: profile.attributes[name], time: profile.updatedAt });
  }
  for (const [name, time] of history.times ?? []) {
    entries.set(name, { value: entries.get(name)?.value ?? null, time });
  }
  return entries;
}

/** Each attribute keeps its newest value, and of two as new the one that came last. */
export function updated(record: ProfileRecord, { mode, attributes, time, mark }: Update): ProfileRecord {
  const { profile, history } = record;
  if (time < (history.clearedAt ?? 0) || (mark && history.marks?.includes(mark))) return record;
  const marks = mark ? [...(history.marks ?? []), mark].slice(-MOST_MARKS) : history.marks;
  const clearedAt = mode === 'merge' ? history.clearedAt : time;
  if (mode === 'delete') return { profile: null, history: { clearedAt, marks } };
  if (record === noRecord && !Object.values(attributes).includes(null)) {
    return { profile: { attributes, updatedAt: time }, history: { clearedAt, marks } };
  }

  const entries = entriesOf(record);
  if (mode === 'replace') for (const [name, entry] of entries) if (entry.time <= time) entries.delete(name);
  for (const name in attributes) {
    if (time >= (entries.get(name)?.time ?? 0)) entries.set(name, { value: attributes[name], time });
  }

  const updatedAt = Math.max(time, profile?.updatedAt ?? 0);
  const values: [string, unknown][] = [];
  const earlier: [string, number][] = [];
  const removals: [string, number][] = [];
  for (const [name, entry] of entries) {
    if (entry.value === null) removals.push([name, entry.time]);
    else if (values.push([name, entry.value]) && entry.time !== updatedAt) earlier.push([name, entry.time]);
  }
  const times = [...earlier, ...removals.sort(([, a], [, b]) => a - b).slice(-MOST_REMOVALS)];
  return {
    profile: { attributes: Object.fromEntries(values), updatedAt },
    history: { clearedAt, times: times.length > 0 ? times : undefined, marks },
  };
}
