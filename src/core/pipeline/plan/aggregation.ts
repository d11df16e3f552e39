import { call, column, type Expression, value, when } from '../../query/expression.js';
import type { DistinctNeed, Total } from '../../query/need.js';
import type { Grain } from '../../query/period.js';
import { type Columns, columnsNamed, type Relation, select, union } from '../../query/relation.js';
import { distinctOf, needing } from '../../query/supply.js';
import type { Field } from './field.js';
import { joinedRows, mapColumns } from './joins.js';
import type { Aggregate } from './measures.js';
import { readerOf, scanReader, type Selection, sliceOf, wholeSliceOf } from './selection.js';
import { asStored, rowIdOf, type Source } from './source.js';

type Part = [name: string, aggregate: Aggregate][];

interface Grouping {
  readonly selection: Selection;
  readonly groups: Columns;
  /** The group that is a bucket of the root's own time. */
  readonly bucket: { readonly name: string; readonly grain: Grain } | undefined;
}

const present = <Item>(...items: (Item | undefined)[]): Item[] => items.filter((item) => item !== undefined);

function picked({ where }: Aggregate, result: Expression): Expression {
  return when(present(where), result);
}

function computed({ of, level }: Aggregate, operand: Expression): Expression {
  if (of === 'quantile') return call('quantile', operand, value(level!));
  return call(of === 'distinct' ? 'countDistinct' : of, operand);
}

function columnsOf(part: Part, change: (aggregate: Aggregate, name: string) => Expression): Columns {
  return Object.fromEntries(part.map(([name, aggregate]) => [name, change(aggregate, name)]));
}

function grouped({ groups }: Grouping, from: Relation, columns: Columns): Relation {
  return select({ from, groups: columnsNamed(Object.keys(groups)), columns });
}

/** From each row. Where a join repeats rows, they are first made single again by these `ids`. */
function fromRows(grouping: Grouping, part: Part, ids: readonly Source[]): Relation {
  const { selection, groups } = grouping;
  const keys = { ...groups, ...Object.fromEntries(ids.map((source, at) => [`r${at}`, rowIdOf(source)])) };
  const outputs = { ...keys, ...columnsOf(part, (each) => picked(each, each.value ?? value(1))) };
  const rows = select(
    joinedRows(selection.planning, selection.root, { outputs, where: selection.where }, readerOf(selection)),
  );
  const once = (): Relation =>
    select({
      from: rows,
      groups: columnsNamed(Object.keys(keys)),
      columns: columnsOf(part, (_, name) => call('max', column(name))),
    });
  return grouped(
    grouping,
    ids.length > 0 ? once() : rows,
    columnsOf(part, (each, name) => computed(each, column(name))),
  );
}

/** From totals that a roll-up can supply, which are joined and added up. */
function fromTotals(grouping: Grouping, part: Part): Relation {
  const { selection, groups, bucket } = grouping;
  const totals = new Map<string, [string, Total]>();
  const totalOf = ({ of, value: operand }: Aggregate): Expression => {
    const total = { of, ...(operand && { value: asStored(operand) }) } as Total;
    const id = JSON.stringify(total);
    if (!totals.has(id)) totals.set(id, [`t${totals.size}`, total]);
    return column(totals.get(id)![0]);
  };
  const outputs = {
    ...groups,
    ...(bucket && { [bucket.name]: column('bucket') }),
    ...columnsOf(part, (each) => (each.of === 'distinct' ? each.value! : totalOf(each))),
    ...Object.fromEntries(part.flatMap(([name, { where }]) => (where ? [[`${name}_if`, where]] : []))),
  };
  const reader = scanReader(selection, bucket?.grain ?? null, Object.fromEntries(totals.values()));
  const rows = select(
    joinedRows(selection.planning, selection.root, { outputs, where: selection.where }, reader),
  );
  const added = (each: Aggregate, name: string): Expression => {
    const operand = when(each.where ? [column(`${name}_if`)] : [], column(name));
    return each.of === 'count' ? call('sum', operand) : computed(each, operand);
  };
  return grouped(grouping, rows, columnsOf(part, added));
}

function fromDistinct(grouping: Grouping, part: Part): Relation {
  const { selection, groups, bucket } = grouping;
  const [[name, aggregate]] = part as [Part[number]];
  const unit = picked(aggregate, aggregate.value!);
  const slice = wholeSliceOf(selection, [unit, ...Object.values(groups)]);
  if (!slice) return fromTotals(grouping, part);
  const keys = Object.fromEntries(Object.entries(groups).filter(([group]) => group !== bucket?.name));
  const need: DistinctNeed = {
    kind: 'distinct',
    ...slice,
    grain: bucket?.grain ?? null,
    keys: mapColumns(keys, asStored),
    unit: asStored(unit),
  };
  const columns = { ...columnsNamed(Object.keys(keys)), ...(bucket && { [bucket.name]: column('bucket') }) };
  return select({ from: needing(need, distinctOf(need)), columns: { ...columns, [name]: column('units') } });
}

/** How an aggregate is computed, and what it has in common with those that can be computed with it. */
function methodFor(grouping: Grouping, name: string, each: Aggregate): [string, (part: Part) => Relation] {
  const { planning, root, where } = grouping.selection;
  const reach = planning.reachOf([
    ...Object.values(grouping.groups),
    ...where,
    ...present(each.value, each.where),
  ]);
  const many = [...reach].filter(({ joined }) => joined?.many);
  const isRepeated = each.over[0] !== root || many.some((source) => !each.over.includes(source));
  const ids = isRepeated && !['min', 'max', 'distinct'].includes(each.of) ? each.over : [];
  if (ids.length === 0 && each.of !== 'quantile' && sliceOf(grouping.selection, [])) {
    if (each.of === 'distinct') return [name, (part) => fromDistinct(grouping, part)];
    if (many.length === 0 && planning.readsOnly(root, ...present(each.value)))
      return ['totals', (part) => fromTotals(grouping, part)];
  }
  return [
    JSON.stringify([many, ids].map((list) => list.map(({ id }) => id))),
    (part) => fromRows(grouping, part, ids),
  ];
}

const rowCount = (root: Source): Aggregate => ({
  of: 'count',
  value: undefined,
  where: undefined,
  over: [root],
});

/** One row a group, with the columns `g0`, `g1`… and `a0`, `a1`… Each aggregate joins only what it reads. */
export function aggregated(
  selection: Selection,
  by: readonly Field[],
  aggregates: readonly Aggregate[],
): Relation {
  const groups = Object.fromEntries(by.map(({ sql }, at) => [`g${at}`, sql]));
  const time = JSON.stringify(selection.time?.sql);
  const at = by.findIndex(({ bucketOf }) => bucketOf && JSON.stringify(bucketOf) === time);
  const grouping = {
    selection,
    groups,
    bucket: at < 0 ? undefined : { name: `g${at}`, grain: by[at]!.grain! },
  };

  const all: Part = (aggregates.length > 0 ? aggregates : [rowCount(selection.root)]).map((each, n) => [
    `a${n}`,
    each,
  ]);
  const parts = new Map<string, { part: Part; compute: (part: Part) => Relation }>();
  for (const entry of all) {
    const [id, compute] = methodFor(grouping, ...entry);
    parts.set(id, { compute, part: [...(parts.get(id)?.part ?? []), entry] });
  }
  const [first, ...others] = [...parts.values()].map(({ part, compute }) => compute(part));
  const from =
    others.length > 0
      ? grouped(
          grouping,
          union(first!, ...others),
          columnsOf(all, (_, name) => call('max', column(name))),
        )
      : first!;
  const final = ({ of }: Aggregate, name: string): Expression =>
    of === 'count' ? call('coalesce', column(name), value(0)) : column(name);
  return select({ from, columns: { ...columnsNamed(Object.keys(groups)), ...columnsOf(all, final) } });
}
