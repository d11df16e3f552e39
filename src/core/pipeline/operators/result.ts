import type { Bench } from '../operator.js';
import type { Rows } from '../rows.js';
import type { Call } from '../stages.js';
import { faultAt } from '../syntax.js';
import type { ResultColumn, Table } from '../table.js';

export function figures(...names: string[]): ResultColumn[] {
  return names.map((name) => ({ name, type: 'number', role: 'measure' }));
}

export function flag(name: string): ResultColumn {
  return { name, type: 'boolean', role: 'dimension' };
}

/** Of an operator whose rows are each about one value of one of several fields. */
export const valueColumns: readonly ResultColumn[] = [
  { name: 'dimension', type: 'text', role: 'dimension' },
  { name: 'value', type: 'any', role: 'dimension' },
];

export function resultOf(
  bench: Bench,
  call: Call,
  columns: readonly ResultColumn[],
  rows: Table['rows'],
): Rows {
  const taken = columns.find(({ name }, at) => columns.findIndex((other) => other.name === name) < at);
  if (!taken) return bench.rowsOf({ columns, rows });
  throw faultAt(
    call,
    'duplicate-name',
    `${call.name} makes a column ${taken.name}. Give yours another name.`,
  );
}
