import { plainModel } from '../../../core/dataset/derive.js';
import type { Model, StoredColumn } from '../../../core/dataset/model.js';
import { column, is } from '../../../core/query/expression.js';
import { table } from '../../../core/query/relation.js';
import type { Slot } from './slots.js';

/** One kind of unit's profiles. An attribute that has no slot is read from the JSON. */
export function profileModel(environmentId: number, unit: string, slots: readonly Slot[]): Model {
  const [key, idName] =
    unit === 'userId' ? ['profiles', unit] : [`profiles_${unit.replace(/\W/g, '_')}`, 'id'];
  const id: StoredColumn = {
    type: 'text',
    sql: column('id'),
    key: column('id_key'),
    unique: true,
    description: `The ${unit} whose profile it is.`,
  };
  const attributes = slots
    .filter(({ name }) => name !== idName)
    .map(({ name, type, column: slot }) => [name, { type, sql: column(slot) }] as const);
  return plainModel(
    key,
    {
      id: `${environmentId}/profiles/${unit}`,
      source: table('profiles'),
      scope: [is(column('environment_id'), environmentId), is(column('unit'), unit)],
      columns: new Map<string, StoredColumn>([[idName, id], ...attributes]),
      rest: column('attributes'),
      rowId: column('address'),
    },
    { units: { [unit]: idName } },
  );
}
