import { call, column, element, type Expression, value } from '../../query/expression.js';
import type { Period } from '../../query/period.js';
import { select, single } from '../../query/relation.js';
import type { Frame } from '../rows.js';
import type { Cell, ResultColumn, Table } from '../table.js';
import { PlannedRows } from './planned-rows.js';
import type { Planning } from './source.js';

const readers: Record<ResultColumn['type'], (json: Expression) => Expression> = {
  boolean: (json) => call('jsonBoolean', json),
  number: (json) => call('jsonNumber', json),
  text: (json) => call('jsonText', json),
  time: (json) => call('instant', call('jsonNumber', json)),
  date: (json) => call('instant', call('jsonNumber', json)),
  any: (json) => call('jsonValue', json),
};

export function rowsOfFrame(planning: Planning, { relation, columns }: Frame, period: Period): PlannedRows {
  const fields = new Map(columns.map((each, at) => [each.name, { ...each, sql: column(`c${at}`) }]));
  return PlannedRows.over(planning, relation, fields, period);
}

/** The table goes back to the engine as one bound text, so that later stages mean what they always do. */
export function rowsOfTable(planning: Planning, { columns, rows }: Table, period: Period): PlannedRows {
  const isTime = columns.map(({ type }) => type === 'time' || type === 'date');
  const sent = (cell: Cell, at: number): Cell =>
    isTime[at] && typeof cell === 'string' ? Date.parse(cell) : cell;
  const text = JSON.stringify(rows.map((row, place) => [...row.map(sent), place]));
  const relation = select({ from: single, columns: { row: call('items', call('jsonItems', value(text))) } });
  const cell = (at: number): Expression => element(column('row'), [String(at)]);
  const fields = new Map(
    columns.map((each, at) => [each.name, { ...each, sql: readers[each.type](cell(at)) }]),
  );
  return PlannedRows.over(planning, relation, fields, period, [
    { by: readers.number(cell(columns.length)), descending: false },
  ]);
}
