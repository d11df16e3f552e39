import type { Path } from '#evaluator';
import type { FieldType } from '../../dataset/model.js';
import { columnViews, documentViews, type Views } from '../../language/sql/index.js';
import { DAY_MS } from '../../metric/duration.js';
import { usable } from '../../query/amount.js';
import { call, type Expression, later, property, value, when } from '../../query/expression.js';
import type { Grain } from '../../query/period.js';

/** A value of each row, as the plan computes it. */
export interface Field {
  readonly type: FieldType;
  readonly sql: Expression;
  /** An id's 64-bit key. */
  readonly key?: Expression | undefined;
  readonly unique?: boolean | undefined;
  /** Where it is in a JSON document. */
  readonly inside?: { readonly document: Expression; readonly path: Path } | undefined;
  readonly grain?: Grain | undefined;
  /** The time of which it is the bucket. */
  readonly bucketOf?: Expression | undefined;
  readonly role?: 'dimension' | 'measure' | undefined;
  readonly additive?: boolean | undefined;
}

const NULL = value(null);

/** An engine cannot tell what a bare null is, and so which function to call on it. */
const typedNulls: Record<FieldType, Expression> = {
  boolean: call('not', NULL),
  number: call('toNumber', NULL),
  text: call('lower', NULL),
  time: call('instant', NULL),
  date: call('instant', NULL),
  any: call('lower', NULL),
};

export function emptyField(type: FieldType): Field {
  return { type, sql: typedNulls[type] };
}

export function fieldInside(whole: Field, steps: Path): Field {
  if (steps.length === 0) return whole;
  const document = whole.inside?.document ?? whole.sql;
  const path = [...(whole.inside?.path ?? []), ...steps];
  const sql = call('jsonValue', { kind: 'element', document, path: path.map(String) });
  return { type: 'any', sql, inside: { document, path } };
}

/** The field where the condition holds, and elsewhere null. */
export function fieldWhere(condition: Expression, { type, sql, key, grain }: Field): Field {
  return { type, grain, sql: when([condition], sql), key: key && when([condition], key) };
}

/** A date starts at midnight in the project's zone. */
export function instantOf({ type, sql }: Field, timeZone: string): Expression {
  return type === 'date' ? call('fromLocalTime', sql, value(timeZone)) : sql;
}

/** What is compared with an exposure. A date stands at its end, or what followed an exposure that day would pass for history. */
export function lastInstantOf(field: Field, timeZone: string): Expression {
  return instantOf(field.type === 'date' ? { ...field, sql: later(field.sql, DAY_MS - 1) } : field, timeZone);
}

/** To the rule language a time is a number of milliseconds. A date is that too, and also its text. */
export function viewsOf(field: Field, timeZone: string): Views {
  const { type, sql, inside } = field;
  if (type === 'any') return documentViews(inside?.document ?? sql, inside?.path ?? []);
  if (type !== 'time' && type !== 'date') return columnViews(sql, type);
  const number = call('toNumber', call('milliseconds', instantOf(field, timeZone)));
  return { number, has: call('has', sql), ...(type === 'date' && { text: call('dateText', sql) }) };
}

/** As an id, so the number 42 is "42". */
export function textOf({ type, sql, inside }: Field): Expression {
  if (type === 'any') return property(inside?.document ?? sql, inside?.path.map(String) ?? []);
  return type === 'number' ? call('integerText', sql) : sql;
}

export function keyOf(id: Field): Expression {
  return id.key ?? call('idKey', textOf(id));
}

/** As a metric reads an amount: a JSON text that spells a number counts. */
export function amountOf(field: Field): Expression {
  return field.type === 'any'
    ? usable(call('toNumber', textOf(field)))
    : call('finite', call('toNumber', field.sql));
}
