import { bucketOf, isCalendarGrain, startOf } from '../../query/buckets.js';
import { call } from '../../query/expression.js';
import { type Grain, grains } from '../../query/period.js';
import type { Call, Formula } from '../stages.js';
import { faultAt } from '../syntax.js';
import type { Field } from './field.js';
import type { Planning } from './source.js';

/** A call such as `day(time)`. */
export function bucketField(bucket: Call, fieldOf: (formula: Formula) => Field, planning: Planning): Field {
  const grain = bucket.name as Grain;
  if (!grains.includes(grain)) {
    const message = `${bucket.name}() cannot be computed for one row. Measures go after "measure", and a row's time has ${grains.join('(), ')}().`;
    throw faultAt(bucket, 'unknown-function', message);
  }
  const [argument] = bucket.args;
  if (!argument || bucket.args.length > 1 || Object.keys(bucket.options).length > 0)
    throw faultAt(bucket, 'bad-arguments', `${grain} takes one time, as in ${grain}(time).`);
  const given = fieldOf(argument);
  const isRead = argument.expression.op === 'time' && given.type === 'number';
  const time: Field = isRead ? { type: 'time', sql: call('instant', given.sql) } : given;
  if (time.type !== 'time' && !(time.type === 'date' && isCalendarGrain(grain)))
    throw faultAt(
      argument,
      'type-mismatch',
      `${argument.text} is not a time. For a text such as "2026-03-20", write ${grain}(time(${argument.text})).`,
    );
  if (time.grain === 'week' && grain !== 'week' && grain !== 'day')
    planning.notices.add(`A week counts wholly for the ${grain} in which it starts.`);
  if (time.type === 'date') return { type: 'date', grain, sql: startOf(grain, time.sql) };
  const sql = bucketOf(time.sql, grain, planning.world.timeZone);
  return { type: isCalendarGrain(grain) ? 'date' : 'time', grain, sql, bucketOf: time.sql };
}
