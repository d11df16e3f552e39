import { compile } from './compile.js';
import { duckdb } from './duckdb.js';
import type { Value } from './expression.js';
import type { Relation } from './relation.js';

/** Characters that a page or a terminal would not pass on as they are. */
const invisible = /[\p{Cc}\p{Bidi_Control}]/gu;

function textLiteral(text: string): string {
  const quoted = `'${text.replaceAll("'", "''")}'`;
  const spelled = quoted.replace(invisible, (character) => `' || chr(${character.charCodeAt(0)}) || '`);
  return spelled === quoted ? quoted : `(${spelled})`;
}

function literal(value: NonNullable<Value>): string {
  if (value instanceof Date) return `TIMESTAMP '${value.toISOString().replace('T', ' ').slice(0, -1)}'`;
  if (typeof value === 'string') return textLiteral(value);
  // A bare 0.1 would be a DECIMAL.
  return typeof value === 'boolean' || (value | 0) === value ? String(value) : `'${value}'::DOUBLE`;
}

/** A plan as DuckDB's SQL with its values written in, for people to read and run. The server itself never runs it. */
export function shownSql(plan: Relation): string {
  const parameter = (value: NonNullable<Value>): ReturnType<typeof duckdb.parameter> => ({
    sql: literal(value),
    bound: '',
  });
  return `${compile(plan, { ...duckdb, parameter }).sql};`;
}
