import type { Dialect } from './dialect.js';

/**
 * SQL for the stored 64-bit key of an id: the first eight bytes of its MD5, little-endian, which any engine
 * and version can reproduce. Null for a null id. `md5_number_upper` gives the same, but through a text of bits.
 */
export function idKeySql(id: string): string {
  return `(md5_number(${id}) & ${2n ** 64n - 1n}::UHUGEINT)::UBIGINT`;
}

export const duckdb: Dialect = {
  quote: (identifier) => `"${identifier.replaceAll('"', '""')}"`,
  parameter: (value, position) => {
    if (value instanceof Date) return { sql: `$${position}::TIMESTAMP`, bound: value.toISOString() };
    if (typeof value !== 'number') return { sql: `$${position}`, bound: value };
    // As text, because the client binds every whole number as an integer, whether or not it fits one.
    const type = (value | 0) === value ? 'INTEGER' : 'DOUBLE';
    return { sql: `$${position}::${type}`, bound: String(value) };
  },
  calls: {
    and: (...conditions) => `(${conditions.join(' AND ')})`,
    or: (...conditions) => `(${conditions.join(' OR ')})`,
    not: (a) => `(NOT ${a})`,
    equals: (a, b) => `(${a} = ${b})`,
    same: (a, b) => `(${a} IS NOT DISTINCT FROM ${b})`,
    less: (a, b) => `(${a} < ${b})`,
    atLeast: (a, b) => `(${a} >= ${b})`,
    in: (a, ...list) => `(${a} IN (${list.join(', ')}))`,
    has: (a) => `(${a} IS NOT NULL)`,
    coalesce: (...options) => `coalesce(${options.join(', ')})`,
    add: (a, b) => `(${a} + ${b})`,
    subtract: (a, b) => `(${a} - ${b})`,
    multiply: (...factors) => `(${factors.join(' * ')})`,
    abs: (a) => `abs(${a})`,
    toNumber: (a) => `try_cast(${a} AS DOUBLE)`,
    idKey: (a) => idKeySql(`nullif(${a}, '')`),
    count: (a = '*') => `count(${a})`,
    countDistinct: (a) => `count(DISTINCT ${a})`,
    sum: (a) => `sum(${a})`,
    mean: (a) => `favg(${a})`,
    min: (a) => `min(${a})`,
    max: (a) => `max(${a})`,
    earliest: (a, time) => `min((${time}, ${a}))[2]`,
  },
  propertyPath: (path) => path.map((name) => `/${name.replaceAll('~', '~0').replaceAll('/', '~1')}`).join(''),
  property: (document, path) => `json_extract_string(${document}, ${path})`,
  shared: (name, query) => `${name} AS MATERIALIZED (${query})`,
  union: 'UNION ALL BY NAME',
};
