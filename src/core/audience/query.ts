import { unitId } from '#evaluator';
import type { Model } from '../dataset/model.js';
import type { World } from '../pipeline/rows.js';
import { parsePipeline, pointedAt } from '../pipeline/syntax.js';
import type { Cell, ResultColumn } from '../pipeline/table.js';
import { placeholderIds } from '../placeholder.js';
import { Refusal } from '../refusal.js';
import { invalidInput } from '../validate.js';

/** Its names are not checked, since a table that it reads may be imported later. */
export function checkSyntax(query: string): void {
  try {
    parsePipeline(query, 'UTC');
  } catch (error) {
    throw invalidInput([{ path: ['query'], message: pointedAt(error as Refusal, query).message }]);
  }
}

/** Gives each row's id and value, or nothing for a row without a real id. */
export function entryReader(
  columns: readonly ResultColumn[],
  unit: string,
  hasValue: boolean,
): (row: readonly Cell[]) => [id: string, value: Cell][] {
  const names = columns.map(({ name }) => name);
  const at = names.indexOf(unit);
  if (at < 0 || (hasValue && names.length !== 2)) {
    const [needed, example] = hasValue
      ? [`the column ${unit} and one other`, ' measure count()']
      : [`a column ${unit}`, ''];
    const message = `The query must give ${needed}, but gives ${names.join(', ')}. End it with a stage such as "by ${unit}${example}", or name the ids as in "select ${unit} = customer_id".`;
    throw new Refusal('invalid', 'wrong-columns', message);
  }
  return (row) => {
    const id = unitId(row[at]);
    return id === undefined || placeholderIds.includes(id) ? [] : [[id, hasValue ? row[1 - at]! : null]];
  };
}

/**
 * Without all that a client key can influence: its events and exposures, the variants that those decide, and links
 * between ids. The rows are cut at the store, so no join or dataset made from it has them either.
 */
export function fromServerOnly(world: World): World {
  const narrowed = (model: Model): Model => {
    const store = { ...model.store, identity: undefined };
    const isTrusted = store.columns.get('fromServer')?.sql;
    return isTrusted && store.position
      ? { ...model, store, filters: [...model.filters, 'fromServer'] }
      : model;
  };
  return {
    ...world,
    datasets: new Map([...world.datasets].map(([key, model]) => [key, narrowed(model)])),
    enrolment: () => {
      const message =
        'A computed attribute cannot read variant, since a client key can send exposures. Use experiment() in the rule.';
      throw new Refusal('invalid', 'untrusted-field', message);
    },
  };
}
