import { z } from 'zod';
import type { Model } from '../../../dataset/model.js';
import { daysIn, daysOf, maskNames } from '../../../query/behaviour/days.js';
import { allLinks, anyAnonymous, type Linked, personOf, relinked } from '../../../query/behaviour/people.js';
import { timesIn, timesOf } from '../../../query/behaviour/times.js';
import { bucketOf } from '../../../query/buckets.js';
import { column, type Expression } from '../../../query/expression.js';
import type { DaysNeed, Slice, TimesNeed } from '../../../query/need.js';
import { type Columns, columnsNamed, type Relation, select } from '../../../query/relation.js';
import { needing } from '../../../query/supply.js';
import type { Bench } from '../../operator.js';
import { instantOf, keyOf } from '../../plan/field.js';
import { isMasked } from '../../plan/masks.js';
import type { Rows } from '../../rows.js';
import type { Call, Formula } from '../../stages.js';
import { faultAt } from '../../syntax.js';
import { constantOf } from '../arguments.js';

/** Undefined unless the dataset's units are people, whose ids the viewer may read. */
export function linkedIn(model: Model | undefined, { world }: Bench): Linked | undefined {
  if (!model?.store.identity || Object.values(model.units)[0] !== 'userId') return undefined;
  if (['userId', 'anonymousId'].some((id) => isMasked([id], model, world))) return undefined;
  const { id, source, scope, position, identity, columns } = model.store;
  const store = { id, source, scope, position: position! };
  return { store, time: columns.get('time')!.sql, timeZone: world.timeZone, identity };
}

async function linksIn(model: Model, bench: Bench): Promise<Relation | undefined> {
  const linked = linkedIn(model, bench);
  if (!linked) return undefined;
  const [user, anonymous] = ['userId', 'anonymousId'].map((id) => keyOf(model.store.columns.get(id)!));
  const relation = anyAnonymous(linked, user!, anonymous!);
  const found = await bench.fetch(
    bench.rowsOf({ relation, columns: [{ name: 'any', type: 'boolean', role: 'measure' }] }),
  );
  return found.rows.length > 0 ? allLinks(linked) : undefined;
}

export function keysFor(fields: readonly unknown[]): string[] {
  return fields.map((_, at) => `key${at}`);
}

/** The units that a funnel or a cohort follows through a dataset's rows. */
export class Followed {
  private constructor(
    private readonly ids: readonly Formula[],
    private readonly time: Formula,
    private readonly timeZone: string,
    private readonly links: Relation | undefined,
  ) {}

  static async in({ model }: Rows, call: Call, bench: Bench): Promise<Followed> {
    if (!model)
      throw faultAt(
        call,
        'no-unit',
        `${call.name} reads a dataset's own rows. Put it before any by, measure, select or limit.`,
      );
    const kinds = Object.keys(model.units);
    if (!model.time || kinds.length === 0)
      throw faultAt(
        call,
        'no-unit',
        `${call.name} follows units through time. Give the dataset ${model.key} a time and a unit.`,
      );
    const advice = `The unit is ${kinds.map((kind) => JSON.stringify(kind)).join(' or ')}. Add others to the dataset's units.`;
    const kind = constantOf(call.options.unit, z.enum(kinds).optional(), advice);
    const links = kind === undefined ? await linksIn(model, bench) : undefined;
    const ids = links ? ['userId', 'anonymousId'] : [model.units[kind ?? kinds[0]!]!];
    return new Followed(ids.map(bench.formula), bench.formula(model.time), bench.world.timeZone, links);
  }

  /** As a `TimesNeed`, with `keysFor` the fields. */
  times(rows: Rows, fields: readonly Formula[], onlyFirst: boolean): Relation {
    const keys = keysFor(fields);
    const stored = this.stored(rows, fields);
    const need: TimesNeed | undefined = stored && { kind: 'times', ...stored, onlyFirst };
    const times = need ? needing(need, timesOf(need)) : timesIn(this.joined(rows, fields), [...keys, 'unit']);
    return this.links ? relinked(times, [...keys, 'first', 'times'], this.links) : times;
  }

  /** As a `DaysNeed`. */
  days(rows: Rows): Relation {
    const stored = this.stored(rows, []);
    const need: DaysNeed | undefined = stored && { kind: 'days', ...stored };
    const columns = { unit: column('unit'), bucket: bucketOf(column('time'), 'day', this.timeZone) };
    const days = need
      ? needing(need, daysOf(need))
      : daysIn(select({ from: this.joined(rows, []), columns }), ['unit']);
    return this.links ? relinked(days, ['span', ...maskNames], this.links) : days;
  }

  private stored(
    rows: Rows,
    fields: readonly Formula[],
  ): (Slice & { keys: Columns; unit: Expression }) | undefined {
    const found = rows.slice(this.ids, [this.time, ...fields]);
    if (!found) return undefined;
    const { time, ...parts } = this.partsOf(found.values);
    // A time that is masked, or replaced by `let`, is not the one that the slice has.
    return JSON.stringify(time) === JSON.stringify(found.slice.time)
      ? { ...found.slice, ...parts }
      : undefined;
  }

  private joined(rows: Rows, fields: readonly Formula[]): Relation {
    const names = [...this.ids, this.time, ...fields].map((_, at) => `c${at}`);
    const { unit, time, keys } = this.partsOf(Object.values(columnsNamed(names)));
    return select({
      from: rows.values(this.ids, [this.time, ...fields]),
      columns: { ...keys, unit, time: instantOf({ type: rows.typeOf(this.time), sql: time }, this.timeZone) },
    });
  }

  private partsOf(values: readonly Expression[]): { unit: Expression; time: Expression; keys: Columns } {
    const [time, ...fields] = values.slice(this.ids.length);
    return {
      unit: this.links ? personOf(values[0]!, values[1]!) : values[0]!,
      time: time!,
      keys: Object.fromEntries(keysFor(fields).map((key, at) => [key, fields[at]!])),
    };
  }
}
