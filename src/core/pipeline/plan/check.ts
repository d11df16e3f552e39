import { aliasOf } from '../../dataset/derive.js';
import { Refusal } from '../../refusal.js';
import type { World } from '../rows.js';
import { nowhere } from '../stages.js';
import { rowFilterOn } from './access.js';
import { Binder } from './binder.js';
import { Measures } from './measures.js';
import { PlannedRows } from './planned-rows.js';
import { Planning } from './source.js';
import { pathOf } from './translate.js';
import { faultAt } from '../syntax.js';

/** What is wrong with a dataset's definition, each fault once. */
export function checkModel(world: World, key: string): string[] {
  const model = world.datasets.get(key)!;
  const planning = new Planning({ ...world, viewer: null });
  const root = planning.add(model);
  const binder = new Binder(planning, root);
  const checks: (() => unknown)[] = [
    ...model.dimensions.map((each) => () => binder.at([each.key], nowhere)),
    ...model.measures.map(
      (each) => () =>
        binder.defined(`measure ${each.key}`, each.formula, nowhere, (inner, formula) =>
          new Measures().field(inner, formula),
        ),
    ),
    ...model.joins.map((join) => () => binder.through(aliasOf(join), nowhere)),
    ...Object.entries(model.units).map(
      ([unit, field]) =>
        () =>
          binder.definedField(`unit ${unit}`, field, nowhere),
    ),
    ...model.rowFilters.map((text) => () => rowFilterOn(planning, root, 'row filter', text)),
    ...model.masked.map(
      (field) => () =>
        binder.defined('masked fields', field, nowhere, (inner, formula) => {
          if (pathOf(formula.expression) && formula.calls.length === 0) return inner.field(formula);
          throw faultAt(formula, 'not-a-field', `${field} is a formula. Name a field.`);
        }),
    ),
    () => PlannedRows.ofDataset(planning, model).frame(),
  ];
  const faults = checks.flatMap((check) => {
    try {
      check();
      return [];
    } catch (error) {
      if (error instanceof Refusal) return [error.message];
      throw error;
    }
  });
  return [...new Set(faults)];
}
