import { numberIn } from '../amount.js';
import { call, choice, column, type Expression, is, isIn, lacks, value, when } from '../expression.js';
import { type Columns, columnsNamed, type Relation, select, shared, union } from '../relation.js';
import type { Owners } from './identity.js';
import type { Part, Stream } from './parts.js';
import { HISTORY_MS } from './readings.js';
import { type Study, whileLive } from './study.js';

const CURRENCY = 'properties.currency';

/** The events of enrolled units, and where each stream and value is in their rows. */
export interface Facts {
  /** A row an event, with its `unit`, its time `at`, and the milliseconds `since` the unit's exposure. */
  readonly relation: Relation;
  readonly isOf: (stream: Stream) => Expression;
  /** Null in the rows of other events. */
  readonly amount: (stream: Stream, field: string) => Expression;
  readonly currency: (stream: Stream) => Expression;
  /** The key of the event's user or anonymous id. */
  readonly member: (unit: string) => Expression;
}

/** Streams that are read in one scan: all the ordinary ones, or one whose repeats are dropped. */
type Scan = readonly Stream[];

const same = (a: Stream, b: Stream): boolean => JSON.stringify(a) === JSON.stringify(b);

function distinct<Item>(items: readonly Item[]): Item[] {
  return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}

/** Numbers the parts' streams, and the sources of their values, so that rows hold no names. */
class Layout {
  readonly streams: Stream[];

  constructor(private readonly parts: readonly Part[]) {
    this.streams = distinct(parts.map(({ stream }) => stream));
  }

  /** Ordinary streams of one event share a place. */
  placeOf(stream: Stream): number {
    return this.streams.findIndex((other) =>
      stream.oncePer ? same(other, stream) : !other.oncePer && other.event === stream.event,
    );
  }

  flagOf(stream: Stream): string | undefined {
    const isNarrowed = !stream.oncePer && (stream.filter !== undefined || stream.serverOnly);
    return isNarrowed ? `passes${this.streams.findIndex((other) => same(other, stream))}` : undefined;
  }

  /** The fields that are read from the events at a place, if any are. The first is the currency. */
  fieldsAt(place: number): string[] {
    const values = this.parts.flatMap(({ stream, total }) =>
      'value' in total && this.placeOf(stream) === place ? total.value : [],
    );
    return values.length > 0 ? distinct([CURRENCY, ...values]) : [];
  }

  get members(): string[] {
    return this.parts.flatMap(({ total }) => (total.of === 'members' ? total.unit : []));
  }

  columnOf(place: number, field: string): string {
    return `field${place}_${this.fieldsAt(place).indexOf(field)}`;
  }
}

function conditionsOf({ events }: Study, { filter, serverOnly }: Stream): Expression[] {
  return [
    ...(serverOnly ? [events.fromServer] : []),
    ...(filter === undefined ? [] : [events.meets(filter)]),
  ];
}

/** Fields are read after the join, so that no JSON is parsed for an event that does not count, and once for any other. */
function scan(
  study: Study,
  owners: Owners,
  layout: Layout,
  streams: Scan,
  from: number,
): [Relation, string[]] {
  const { run, events } = study;
  const names = distinct(streams.map(({ event }) => event));
  const name = events.nameAmong(names);
  const at = call('milliseconds', events.time);
  const since = call('subtract', at, column('start', 'owner'));
  const places = distinct(streams.map((stream) => [stream.event, layout.placeOf(stream)] as const));
  const once = streams.find(({ oncePer }) => oncePer);

  const read: Record<string, Expression> = {};
  const fields: Record<string, Expression> = {};
  for (const [event, place] of places) {
    const paths = layout.fieldsAt(place);
    if (paths.length > 0) read[`fields${place}`] = when([is(name, event)], events.fields(paths));
    for (const [index, path] of paths.entries()) {
      const text = call('item', column(`fields${place}`), value(index));
      fields[layout.columnOf(place, path)] = index === 0 ? call('lower', text) : numberIn(text);
    }
  }
  const kept: Record<string, Expression> = {
    unit: column('unit', 'owner'),
    at,
    since,
    place: choice(places.map(([event, place]) => [is(name, event), value(place)])),
    ...(once && { id: events.field(once.oncePer!) }),
  };
  if (!once) for (const unit of layout.members) kept[unit] = events.memberKey(unit);
  for (const stream of streams) {
    const flag = layout.flagOf(stream);
    if (flag) kept[flag] = when([is(name, stream.event)], call('and', ...conditionsOf(study, stream)));
  }

  const joined = select({
    from: events.source,
    join: {
      type: 'inner',
      relation: owners.relation,
      as: 'owner',
      on: call(
        'and',
        call('equals', owners.key, column('key', 'owner')),
        call('atLeast', at, call('add', column('start', 'owner'), value(from))),
      ),
    },
    where: [
      ...events.scope,
      isIn(name, names),
      ...whileLive(run, events.time),
      ...(once ? conditionsOf(study, once) : []),
    ],
    columns: { ...kept, ...read },
  });
  const rows = select({ from: joined, columns: { ...columnsNamed(Object.keys(kept)), ...fields } });
  return [rows, Object.keys(fields)];
}

/** Keeps a unit's first event with each id, and every event that has none. */
function withoutRepeats(rows: Relation, fields: readonly string[]): Relation {
  const all = shared('repeated', rows);
  const id = column('id');
  const hasNone = call('or', lacks(id), is(id, ''));
  const first: Columns = Object.fromEntries([
    ...['at', 'since', 'place'].map((name) => [name, call('min', column(name))] as const),
    ...fields.map((name) => [name, call('earliest', column(name), column('since'))] as const),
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

/** The earliest that any of the parts looks, in milliseconds since the exposure. */
export function reachOf(parts: readonly Part[]): number {
  return Math.min(...parts.map(({ stream, span }) => (stream.oncePer ? -HISTORY_MS : span.from)));
}

export function factsOf(study: Study, owners: Owners, parts: readonly Part[]): Facts {
  const layout = new Layout(parts);
  const ordinary = layout.streams.filter(({ oncePer }) => !oncePer);
  const from = reachOf(parts.filter(({ stream }) => !stream.oncePer));
  return {
    relation: union(
      ...(ordinary.length > 0 ? [scan(study, owners, layout, ordinary, from)[0]] : []),
      ...layout.streams
        .filter(({ oncePer }) => oncePer)
        .map((stream) => withoutRepeats(...scan(study, owners, layout, [stream], -HISTORY_MS))),
    ),
    isOf: (stream) => {
      const flag = layout.flagOf(stream);
      return flag ? column(flag) : is(column('place'), layout.placeOf(stream));
    },
    amount: (stream, field) => column(layout.columnOf(layout.placeOf(stream), field)),
    member: (unit) => column(unit),
    currency: (stream) => column(layout.columnOf(layout.placeOf(stream), CURRENCY)),
  };
}
