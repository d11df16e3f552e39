import { eventNamesOf } from '../../metric/definition.js';
import { usable } from '../amount.js';
import { call, column, type Expression, is, lacks, later, value, when } from '../expression.js';
import { type Columns, columnsNamed, type Join, type Relation, select, shared, union } from '../relation.js';
import type { Owners } from './identity.js';
import type { Part, Stream } from './parts.js';
import { HISTORY_MS } from './readings.js';
import { type Study, whileLive } from './study.js';

/** The events of enrolled units that some parts read, and where each stream and value is in their rows. */
export interface Facts {
  /** A row an event, with its `unit`, its time `at`, and the `start` of that unit, and its members' keys. */
  readonly relation: Relation;
  /** No event is earlier than this many milliseconds after its unit's start. */
  readonly reach: number;
  readonly conditions: (stream: Stream) => Expression[];
  readonly amount: (field: string) => Expression;
  readonly currency: Expression;
}

function distinct(texts: readonly string[]): string[] {
  return [...new Set(texts)];
}

export function valuesOf(track: readonly Part[]): string[] {
  return distinct(track.flatMap(({ total }) => ('value' in total ? total.value : [])));
}

export function membersOf(track: readonly Part[]): string[] {
  return distinct(track.flatMap(({ total }) => (total.of === 'members' ? total.unit : [])));
}

/** Joins rows to their `owner`, from `reach` milliseconds after its start on. */
export function ownedBy({ relation, key }: Owners, time: Expression, reach: number): Join {
  const isOwn = call('equals', key, column('key', 'owner'));
  const isInReach = call('atLeast', time, later(column('start', 'owner'), reach));
  return { type: 'inner', relation, as: 'owner', on: call('and', isOwn, isInReach) };
}

function narrowing({ events }: Study, { filter, serverOnly }: Stream): Expression[] {
  return [
    ...(serverOnly ? [events.fromServer] : []),
    ...(filter === undefined ? [] : [events.meets(filter)]),
  ];
}

/** The earliest that any of the parts looks, in milliseconds since the exposure. */
export function reachOf(parts: readonly Part[]): number {
  return Math.min(...parts.map(({ stream, span }) => (stream.oncePer ? -HISTORY_MS : span.from)));
}

/**
 * Divides the parts into those that are computed together. Every total costs time in each row of its scan, so the
 * events whose values are read, which need many totals, are scanned apart. So is each stream that drops repeats,
 * and each of a dataset.
 */
export function tracksOf(parts: readonly Part[]): Part[][] {
  const valued = parts.flatMap(({ stream, total }) =>
    'value' in total && !stream.oncePer ? (stream.event ?? []) : [],
  );
  const tracks = new Map<string, Part[]>();
  for (const part of parts) {
    const { stream } = part;
    const track = JSON.stringify(
      stream.oncePer || stream.event === undefined ? stream : valued.includes(stream.event),
    );
    tracks.set(track, [...(tracks.get(track) ?? []), part]);
  }
  return [...tracks.values()];
}

/** Keeps a unit's first event with each id, and every event that has none. */
export function withoutRepeats(rows: Relation, fields: readonly string[]): Relation {
  const all = shared('repeated', rows);
  const hasNone = call('or', lacks(column('id')), is(column('id'), ''));
  const first: Columns = Object.fromEntries([
    ...['at', 'start'].map((name) => [name, call('min', column(name))] as const),
    ...fields.map((name) => [name, call('earliest', column(name), column('at'))] as const),
  ]);
  return union(
    select({
      from: all,
      where: [call('not', hasNone)],
      groups: columnsNamed(['unit', 'id']),
      columns: first,
    }),
    select({ from: all, where: [hasNone], columns: columnsNamed(['unit', ...Object.keys(first)]) }),
  );
}

/** Fields are read after the join, so that no JSON is parsed for an event that does not count, and once for any other. */
export function factsOf(study: Study, owners: Owners, track: readonly Part[]): Facts {
  const { run, events } = study;
  const streams = track.map(({ stream }) => stream);
  const names = eventNamesOf(streams);
  const name = events.nameAmong(names);
  const place = call('placeAmong', name, ...names.map(value));
  const reach = reachOf(track);
  const once = streams[0]!.oncePer === undefined ? undefined : streams[0];

  const values = valuesOf(track);
  const paths = [
    ...values,
    ...(values.length > 0 ? ['properties.currency'] : []),
    ...(once ? [once.oncePer!] : []),
  ];
  const text = (path: string): Expression => call('item', events.fields(paths), value(paths.indexOf(path)));
  const fields: Columns = {
    ...Object.fromEntries(values.map((path, index) => [`amount${index}`, call('toNumber', text(path))])),
    ...(values.length > 0 && { currency: call('textCode', text('properties.currency')) }),
  };
  const members = membersOf(track);
  const narrowed = once ? [] : streams.filter((stream) => narrowing(study, stream).length > 0);
  const flagOf = (stream: Stream): string =>
    `passes${narrowed.findIndex((other) => JSON.stringify(other) === JSON.stringify(stream))}`;
  const flags = narrowed.map(
    (stream) =>
      [flagOf(stream), when([is(name, stream.event!)], call('and', ...narrowing(study, stream)))] as const,
  );

  const rows = select({
    from: events.source,
    join: ownedBy(owners, events.time, reach),
    where: [
      ...events.scope,
      names.length > 1 ? call('has', place) : is(name, names[0]!),
      ...whileLive(run, events.time),
      ...(once ? narrowing(study, once) : []),
    ],
    columns: {
      unit: column('unit', 'owner'),
      at: events.time,
      start: column('start', 'owner'),
      ...(names.length > 1 && { place: place }),
      ...Object.fromEntries(flags),
      ...fields,
      ...Object.fromEntries(members.map((unit) => [unit, events.memberKey(unit)])),
      ...(once && { id: text(once.oncePer!) }),
    },
  });
  return {
    relation: once ? withoutRepeats(rows, Object.keys(fields)) : rows,
    reach,
    conditions: (stream) => {
      if (narrowed.includes(stream)) return [column(flagOf(stream))];
      return names.length > 1 ? [is(column('place'), names.indexOf(stream.event!) + 1)] : [];
    },
    amount: (field) => usable(column(`amount${values.indexOf(field)}`)),
    currency: column('currency'),
  };
}
