import { plainModel } from '../../../core/dataset/derive.js';
import type { FieldType, Model } from '../../../core/dataset/model.js';
import { column, is } from '../../../core/query/expression.js';
import { table } from '../../../core/query/relation.js';

export const LOG_DATASET = 'queries';

const fields: [name: string, stored: string, type: FieldType, description: string][] = [
  ['time', 'time', 'time', 'When it arrived.'],
  ['pipeline', 'pipeline', 'text', 'Its text, up to 10,000 characters.'],
  ['dataset', 'dataset', 'text', 'What it starts from.'],
  ['operator', 'operator', 'text', 'Its first operator, such as funnel.'],
  ['kind', 'kind', 'text', "query, export, or values for a filter's list."],
  ['source', 'source', 'text', 'What sent it, such as dashboard, api or board.'],
  ['asker', 'asker', 'text', 'Who sent it.'],
  ['route', 'route', 'text', 'cache, rollup or raw: the dearest that any of its statements took.'],
  ['outcome', 'outcome', 'text', "ok, or the error's code."],
  ['tookMs', 'took_ms', 'number', 'Milliseconds from its arrival to its answer.'],
  ['waitedMs', 'waited_ms', 'number', 'How many of those it spent behind other queries.'],
  ['rows', 'row_count', 'number', 'How many rows it gave.'],
];

const columns = new Map(
  fields.map(([name, stored, type, description]) => [name, { type, sql: column(stored), description }]),
);

/** Old rows are deleted, so it has no position and no roll-ups. */
export function logModel(environmentId: number): Model {
  const store = {
    id: `${environmentId}/${LOG_DATASET}`,
    source: table('query_log'),
    scope: [is(column('environment_id'), environmentId)],
    columns,
    rowId: column('rowid'),
  };
  return plainModel(LOG_DATASET, store, { time: 'time' });
}
