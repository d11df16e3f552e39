import { type Expression as Rule, referencesOf } from '#evaluator';
import type { FieldType, Model } from '../../dataset/model.js';
import { call, column, type Expression, value } from '../../query/expression.js';
import type { Slice } from '../../query/need.js';
import type { Period } from '../../query/period.js';
import { type Relation, select, type Sorting } from '../../query/relation.js';
import { Refusal } from '../../refusal.js';
import type { Frame, Rows } from '../rows.js';
import { type Formula, type Named, nowhere } from '../stages.js';
import type { ResultColumn } from '../table.js';
import { refuseUnlimited } from './access.js';
import { aggregated } from './aggregation.js';
import { Binder } from './binder.js';
import { columnNames } from './column-names.js';
import { type Field, keyOf } from './field.js';
import { listed } from './listing.js';
import { Measures } from './measures.js';
import { fieldNames } from './names.js';
import { always, overlap, periodIn } from './periods.js';
import { readerOf, scanReader, type Selection, wholeSliceOf } from './selection.js';
import { asStored, modelOver, type Planning, readFrom } from './source.js';
import { atTime, conjunctsOf, pathOf, translatedCondition } from './translate.js';

type Fields = ReadonlyMap<string, Field>;

interface State extends Selection {
  /** What `let` has added or, once it is `closed`, all the columns. */
  readonly named: Fields;
  readonly closed: boolean;
  readonly order: readonly Sorting[];
  readonly limit?: number;
}

function sortingsOf({ type, sql }: Field, descending: boolean): Sorting[] {
  return (type === 'any' ? [call('jsonNumber', sql), sql] : [sql]).map((by) => ({ by, descending }));
}

function partsOf(condition: Rule): Rule[] {
  return condition.op === 'and' ? condition.args.flatMap(partsOf) : [condition];
}

export class PlannedRows implements Rows {
  private readonly binder: Binder;

  private constructor(private readonly state: State) {
    const { planning, root, named, closed } = state;
    this.binder = new Binder(planning, root, { named, closed });
  }

  static ofDataset(planning: Planning, model: Model, place = nowhere): PlannedRows {
    refuseUnlimited(model, planning.world);
    const root = planning.add(model);
    const time = new Binder(planning, root).time(place);
    if (time && !planning.readsOnly(root, time.sql))
      throw new Refusal('invalid', 'not-a-time', `The time of ${model.key} must be a field of its own.`);
    return new PlannedRows({
      planning,
      root,
      time,
      period: always,
      where: [],
      named: new Map(),
      closed: false,
      order: [],
    });
  }

  /** The fields and the order read the relation's columns. By default it is sorted by its dimensions. */
  static over(
    planning: Planning,
    relation: Relation,
    fields: Fields,
    period: Period,
    order?: readonly Sorting[],
  ): PlannedRows {
    const root = planning.add(modelOver(relation, value(null)));
    const named = new Map(
      [...fields].map(([name, { type, sql, grain, role, additive }]) => [
        name,
        { type, grain, role, additive, sql: readFrom(root, sql) },
      ]),
    );
    const dimensions = [...named.values()].filter(({ role }) => role !== 'measure');
    const sortings =
      order?.map(({ by, descending }) => ({ by: readFrom(root, by), descending })) ??
      dimensions.flatMap((field) => sortingsOf(field, false));
    return new PlannedRows({
      planning,
      root,
      time: undefined,
      period,
      where: [],
      named,
      closed: true,
      order: sortings,
    });
  }

  get model(): Model | undefined {
    return this.state.closed || this.state.limit !== undefined ? undefined : this.state.root.model;
  }

  get period(): Period {
    return this.state.period;
  }

  get columns(): ResultColumn[] {
    return [...this.fields()].map(([name, { type, role = 'dimension', grain, additive }]) => ({
      name,
      type,
      role,
      ...(grain && { grain }),
      ...(additive && { additive }),
    }));
  }

  typeOf(formula: Formula): FieldType {
    try {
      return this.binder.field(formula).type;
    } catch (fault) {
      try {
        return new Measures().field(this.binder, formula).type;
      } catch (other) {
        throw fault instanceof Refusal && fault.code === 'unknown-function' ? other : fault;
      }
    }
  }

  where(condition: Formula): PlannedRows {
    if (this.state.limit !== undefined) return this.settled().where(condition);
    const { planning, time } = this.state;
    const lookup = this.binder.lookupIn(condition);
    const isTime = (part: Rule): boolean =>
      time?.type === 'time' &&
      pathOf(part) !== undefined &&
      JSON.stringify(lookup(pathOf(part)!).sql) === JSON.stringify(time.sql);
    let { period, where } = this.state;
    for (const part of partsOf(condition.expression)) {
      const narrowed = periodIn(atTime(part, planning.world.now), isTime);
      if (narrowed) period = overlap(period, narrowed);
      else
        where = [
          ...where,
          ...conjunctsOf(translatedCondition({ ...condition, expression: part }, lookup, planning.world)),
        ];
    }
    return this.with({ period, where });
  }

  during(period: Period): PlannedRows {
    return this.with({ period });
  }

  let(fields: readonly Named[]): PlannedRows {
    const names = columnNames(fields);
    return fields.reduce<PlannedRows>(
      (rows, { formula }, at) =>
        rows.with({ named: new Map(rows.state.named).set(names[at]!, rows.computed(formula)) }),
      this,
    );
  }

  select(fields: readonly Named[]): PlannedRows {
    const names = columnNames(fields);
    return this.with({
      named: new Map(fields.map(({ formula }, at) => [names[at]!, this.computed(formula)])),
      closed: true,
    });
  }

  group(by: readonly Named[], measures: readonly Named[]): PlannedRows {
    if (this.state.limit !== undefined) return this.settled().group(by, measures);
    const names = columnNames(by, measures);
    const groups = by.map(({ formula }) => this.binder.field(formula));
    const collected = new Measures();
    const measured = new Map<string, Field>();
    measures.forEach(({ formula }, at) =>
      measured.set(names[by.length + at]!, collected.field(this.binder, formula, measured)),
    );
    const dimensions = groups.map(
      ({ type, grain }, at) => [names[at]!, { type, grain, sql: column(`g${at}`) }] as const,
    );
    const relation = aggregated(this.state, groups, collected.aggregates);
    return PlannedRows.over(
      this.state.planning,
      relation,
      new Map([...dimensions, ...measured]),
      this.period,
    );
  }

  /** Rows that tie keep the order that they had. */
  sort(keys: readonly { formula: Formula; descending: boolean }[]): PlannedRows {
    if (this.state.limit !== undefined) return this.settled().sort(keys);
    const order = keys.flatMap(({ formula, descending }) =>
      sortingsOf(this.binder.field(formula), descending),
    );
    return this.with({ order: [...order, ...this.state.order] });
  }

  limit(count: number): PlannedRows {
    return this.with({ limit: Math.min(count, this.state.limit ?? count) });
  }

  frame(): Frame {
    return { relation: this.relation(false), columns: this.columns };
  }

  values(ids: readonly Formula[], fields: readonly Formula[]): Relation {
    if (this.state.limit !== undefined) return this.settled().values(ids, fields);
    const outputs = Object.fromEntries(this.bound(ids, fields).map((sql, at) => [`c${at}`, sql]));
    return select(listed(this.state, outputs, [], scanReader(this.state, null, {})));
  }

  slice(
    ids: readonly Formula[],
    fields: readonly Formula[],
  ): { slice: Slice; values: Expression[] } | undefined {
    const values = this.bound(ids, fields);
    const slice = this.model && wholeSliceOf(this.state, values);
    return slice && { slice, values: values.map(asStored) };
  }

  private bound(ids: readonly Formula[], fields: readonly Formula[]): Expression[] {
    return [
      ...ids.map((id) => keyOf(this.binder.field(id))),
      ...fields.map((field) => this.binder.field(field).sql),
    ];
  }

  private with(changes: Partial<State>): PlannedRows {
    return new PlannedRows({ ...this.state, ...changes });
  }

  /** What is computed from measures is one too. */
  private computed(formula: Formula): Field {
    const field = this.binder.field(formula);
    const isMeasure = (name: string): boolean => this.state.named.get(name)?.role === 'measure';
    const readsMeasure = referencesOf(formula.expression).context.some(([name]) => isMeasure(String(name)));
    return field.type === 'number' && readsMeasure ? { ...field, role: 'measure' } : field;
  }

  private fields(): Fields {
    const { named, closed, root, planning } = this.state;
    if (closed) return named;
    const own = fieldNames(root.model).map((name) => [name, this.binder.at([name], nowhere)] as const);
    // Listing a field that repeats rows would list those rows again.
    const single = own.filter(
      ([, { sql }]) => ![...planning.reachOf([sql])].some(({ joined }) => joined?.many),
    );
    return new Map([...single, ...named]);
  }

  private relation(withOrder: boolean): Relation {
    const { order, limit } = this.state;
    const shown = [...this.fields().values()].map(({ sql }, at) => [`c${at}`, sql] as const);
    const { columns, ...joined } = listed(this.state, Object.fromEntries(shown), order, readerOf(this.state));
    return select({
      ...joined,
      columns: withOrder ? columns : Object.fromEntries(shown.map(([name]) => [name, columns[name]!])),
      order: order.map(({ descending }, at) => ({ by: columns[`o${at}`]!, descending })),
      limit,
    });
  }

  /** The rows that the limit leaves, as the input of further stages. */
  private settled(): PlannedRows {
    const fields = new Map(
      [...this.fields()].map(([name, field], at) => [name, { ...field, sql: column(`c${at}`) }]),
    );
    const order = this.state.order.map(({ descending }, at) => ({ by: column(`o${at}`), descending }));
    return PlannedRows.over(this.state.planning, this.relation(true), fields, this.period, order);
  }
}
