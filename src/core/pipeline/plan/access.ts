import { aliasOf } from '../../dataset/derive.js';
import type { Model } from '../../dataset/model.js';
import type { Expression } from '../../query/expression.js';
import { Refusal } from '../../refusal.js';
import type { World } from '../rows.js';
import { nowhere } from '../stages.js';
import { Binder } from './binder.js';
import type { Planning, Source } from './source.js';
import { conjunctsOf, pathOf, withConstants } from './translate.js';

function viewersFilters({ lineage }: Model, { viewer }: World): string[] {
  return (viewer?.filters ?? [])
    .filter(({ dataset }) => lineage.includes(dataset))
    .map(({ condition }) => condition);
}

function rowFilters(model: Model, world: World): string[] {
  return world.viewer ? [...model.rowFilters, ...viewersFilters(model, world)] : [];
}

/** The dataset, and those that its joins lead to without passing those `seen`. Undefined stands for a missing one. */
function reachedFrom(
  start: string,
  { datasets }: World,
  seen: readonly string[] = [],
): (Model | undefined)[] {
  const keys = new Set(seen.includes(start) ? [] : [start]);
  for (const key of keys) {
    for (const { dataset } of datasets.get(key)?.joins ?? []) if (!seen.includes(dataset)) keys.add(dataset);
  }
  return [...keys].map((key) => datasets.get(key));
}

/** A viewer who is limited to some rows must not get all of another dataset, which may hold the same facts. */
export function refuseUnlimited(model: Model, world: World): void {
  if (!world.viewer?.filters.length) return;
  if (reachedFrom(model.key, world).some((each) => each && viewersFilters(each, world).length > 0)) return;
  const message = `You may see only some rows, and none of your filters applies to ${model.key} or a dataset that it joins.`;
  throw new Refusal('forbidden', 'dataset-not-filtered', message);
}

export function rowFilterOn(planning: Planning, source: Source, what: string, text: string): Expression {
  const { world, notices } = planning;
  const binder = new Binder(planning, source, { unmasked: true });
  const condition = binder.defined(what, text, nowhere, (inner, formula) => {
    const expression = withConstants(formula.expression, (part) => {
      const [first, name] = pathOf(part) ?? [];
      if (first !== 'viewer' || what === 'filter') return undefined;
      const given = new Map(Object.entries(world.viewer?.attributes ?? {})).get(String(name));
      if (given === undefined)
        notices.add(`The rows that you may see depend on your ${name}, which is not set.`);
      return given ?? null;
    });
    return inner.condition({ ...formula, expression });
  });
  if (
    [...planning.reachOf([condition])].every(
      (each) => !each.joined?.many || Number(each.id) <= Number(source.id),
    )
  )
    return condition;
  const message = `The ${what} of ${source.model.key} reads a join that matches several rows. Put it on the joined dataset.`;
  throw new Refusal('invalid', 'bad-filter', message);
}

export interface Limits {
  readonly conditions: readonly Expression[];
  /** A row is seen only if it has a match in each of these that is seen. */
  readonly guards: readonly Source[];
}

/** Which of a source's stored rows are the dataset's and may be seen. `guarded` are the datasets that ask. */
export function limitsOf(planning: Planning, source: Source, guarded: readonly string[]): Limits {
  const { world } = planning;
  const { model } = source;
  const binder = new Binder(planning, source, { unmasked: true });
  const conditions = [
    ...model.filters.map((text) => rowFilterOn(planning, source, 'filter', text)),
    ...rowFilters(model, world).map((text) => rowFilterOn(planning, source, 'row filter', text)),
  ];
  const guards = model.joins
    .filter(({ dataset }) => {
      if (!world.viewer) return false;
      // One that is missing here may have a row filter, so it is joined, which refuses the query.
      const reached = reachedFrom(dataset, world, [...guarded, model.key]);
      return reached.some((each) => !each || rowFilters(each, world).length > 0);
    })
    .map((join) => binder.through(aliasOf(join), nowhere)!.source);
  return { conditions: conditions.flatMap(conjunctsOf), guards };
}
