import type { Model } from '../../dataset/model.js';
import { call, column, type Expression, value } from '../../query/expression.js';
import type { MetricRows, MetricRowsRequest } from '../../query/model.js';
import { select, single } from '../../query/relation.js';
import { Refusal } from '../../refusal.js';
import type { World } from '../rows.js';
import { type Formula, nowhere } from '../stages.js';
import { faultAt, parseFormula } from '../syntax.js';
import { Binder } from './binder.js';
import { amountOf, emptyField, type Field, lastInstantOf, textOf } from './field.js';
import { joinedRows } from './joins.js';
import { advice } from './names.js';
import { Planning, type Source } from './source.js';
import { conjunctsOf } from './translate.js';

export interface BoundRows {
  readonly rows: MetricRows;
  /** The datasets that it reads, joined ones too. */
  readonly models: readonly Model[];
  /** The parts of their definitions that it reads. */
  readonly definitions: readonly string[];
}

const people = ['userId', 'anonymousId'];
const noText = emptyField('text');

const keyOf = (field: Field): Expression => field.key ?? call('idKey', textOf(field));

/** For a metric whose dataset cannot be read. */
export const noRows: MetricRows = {
  source: single,
  scope: [value(false)],
  time: emptyField('time').sql,
  unitKey: () => keyOf(noText),
  unitId: () => noText.sql,
  memberKey: () => keyOf(noText),
  amount: () => emptyField('number').sql,
  currency: noText.sql,
  id: noText.sql,
};

function modelOf({ datasets }: World, key: string): Model {
  const model = datasets.get(key);
  if (model) return model;
  const message = `There is no dataset ${key} here. ${advice(key, [...datasets.keys()])}`;
  throw new Refusal('invalid', 'unknown-dataset', message);
}

/** The dataset's kinds of unit that lead to this one. Either of a person's ids does. */
function unitsFor({ key, units }: Model, unit: string, kinds: readonly string[]): string[] {
  const found = kinds.filter((kind) => Object.hasOwn(units, kind));
  if (found.length > 0) return found;
  throw new Refusal('invalid', 'unknown-unit', `${key} has no unit ${unit}. Add it to the dataset's units.`);
}

function refuseUnitless({ key, units }: Model): void {
  if (Object.keys(units).length > 0) return;
  throw new Refusal(
    'invalid',
    'no-unit',
    `${key} has no unit. Say in its dataset which field holds the unit's id.`,
  );
}

function sourcesUnder(source: Source): Source[] {
  return [source, ...[...source.children.values()].flatMap(sourcesUnder)];
}

function refuseRepeats(sources: readonly Source[]): void {
  const { model, joined } = sources.find((source) => source.joined?.many) ?? {};
  if (!model || !joined) return;
  const message = `A row of ${joined.parent.model.key} may match several of ${model.key}, and would count for each. Join to a column whose values are unique, or define the metric on ${model.key}.`;
  throw new Refusal('invalid', 'repeating-join', message);
}

function amountIn(binder: Binder, formula: Formula): Expression {
  const field = binder.field(formula);
  if (field.type === 'number' || field.type === 'any') return amountOf(field);
  throw faultAt(formula, 'type-mismatch', `${formula.text} is not a number. Name a field that is.`);
}

/** A dataset's rows as a metric reads them for one kind of `unit`. Throws a Refusal that says why it cannot. */
export function metricRowsOf(world: World, request: MetricRowsRequest, unit: string | null): BoundRows {
  const { filter, oncePer, serverOnly, values, members } = request;
  const model = modelOf(world, request.dataset);
  refuseUnitless(model);
  const planning = new Planning(world);
  const root = planning.add(model);
  const binder = new Binder(planning, root);
  const formula = (text: string): Formula => parseFormula(text, world.timeZone);
  const time = binder.time(nowhere);
  if (!time) throw new Refusal('invalid', 'no-time', `${model.key} has no time. Give its dataset one.`);

  const { columns: stored } = model.store;
  const isSent = stored.has('fromServer') && model.store.position !== undefined;
  const where = [...(filter === undefined ? [] : [filter]), ...(serverOnly && isSent ? ['fromServer'] : [])];
  const currency = isSent ? 'properties.currency' : stored.get('currency')?.type === 'text' && 'currency';
  const units = [
    ...(unit === null ? [] : unitsFor(model, unit, people.includes(unit) ? people : [unit])),
    ...members.flatMap((member) => unitsFor(model, member, [member])),
  ];
  const ids = units.map((kind) => binder.definedField(`unit ${kind}`, model.units[kind]!, nowhere));
  const numbered = (name: string, nodes: Expression[]): [string, Expression][] =>
    nodes.map((node, at) => [name + at, node]);
  const outputs = Object.fromEntries([
    ['moment', lastInstantOf(time, world.timeZone)],
    ...numbered('unitKey', ids.map(keyOf)),
    ...numbered('unitId', ids.map(textOf)),
    ...numbered(
      'value',
      values.map((text) => amountIn(binder, formula(text))),
    ),
    ['once', oncePer === undefined ? noText.sql : call('text', textOf(binder.field(formula(oncePer))))],
    ['money', currency && values.length > 0 ? textOf(binder.field(formula(currency))) : noText.sql],
  ]);
  const conditions = where.flatMap((text) => conjunctsOf(binder.condition(formula(text))));
  const source = select(joinedRows(planning, root, { outputs, where: conditions }));
  const sources = sourcesUnder(root);
  refuseRepeats(sources);

  const unitKey = (kind: string): Expression =>
    units.includes(kind) ? column(`unitKey${units.indexOf(kind)}`) : noRows.unitKey(kind);
  return {
    rows: {
      source,
      scope: [],
      time: column('moment'),
      unitKey,
      memberKey: unitKey,
      unitId: (kind) => (units.includes(kind) ? column(`unitId${units.indexOf(kind)}`) : noText.sql),
      amount: (text) => column(`value${values.indexOf(text)}`),
      currency: column('money'),
      id: column('once'),
    },
    models: sources.map((each) => each.model),
    definitions: [...planning.definitions],
  };
}
