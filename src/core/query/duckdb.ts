import { placeholderIds } from '../placeholder.js';
import type { Dialect } from './dialect.js';

/**
 * SQL for the stored 64-bit key of an id: the first eight bytes of its MD5, little-endian, which any engine
 * and version can reproduce. Null for a null or placeholder id. `md5_number_upper` gives the same, but through a
 * text of bits.
 */
export function idKeySql(id: string): string {
  const key = `(md5_number(${id}) & ${2n ** 64n - 1n}::UHUGEINT)::UBIGINT`;
  return `CASE WHEN NOT list_contains(['${placeholderIds.join("', '")}'], ${id}) THEN ${key} END`;
}

const jsonAs =
  (types: string, read: (json: string) => string) =>
  (json: string): string =>
    `CASE WHEN json_type(${json}) IN (${types}) THEN ${read(json)} END`;

const jsonBoolean = jsonAs("'BOOLEAN'", (json) => `try_cast(${json} AS BOOLEAN)`);
const jsonNumber = jsonAs("'BIGINT', 'UBIGINT', 'DOUBLE'", (json) => `try_cast(${json} AS DOUBLE)`);
const jsonText = jsonAs("'VARCHAR'", (json) => `json_extract_string(${json}, '$')`);

const jsonItems = (json: string): string => `json_extract(${json}, '$[*]')`;

/** As IN over a list of JSON: unknown if it is not found and some item is of another type. */
const holds =
  (read: (json: string) => string) =>
  (list: string, sought: string): string => {
    const items = `list_transform(${list}, lambda json_item: ${read('json_item')})`;
    return `CASE WHEN list_contains(${items}, ${sought}) THEN true WHEN ${sought} IS NOT NULL AND list_count(${items}) = len(${list}) THEN false END`;
  };

export const duckdb: Dialect = {
  quote: (identifier) => `"${identifier.replaceAll('"', '""')}"`,
  parameter: (value, position) => {
    if (value instanceof Date) return { sql: `$${position}::TIMESTAMP`, bound: value.toISOString() };
    if (typeof value !== 'number') return { sql: `$${position}`, bound: value };
    // As text, because the client binds every whole number as an integer, whether or not it fits one.
    const type = (value | 0) === value ? 'INTEGER' : Number.isSafeInteger(value) ? 'BIGINT' : 'DOUBLE';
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
    divide: (a, b) => `(${a} / nullif(${b}, 0))`,
    remainder: (a, b) => `(${a} % nullif(${b}, 0))`,
    finite: (a) => `CASE WHEN isfinite(${a}) THEN ${a} END`,
    least: (...numbers) =>
      `CASE WHEN ${numbers.join(' + ')} IS NOT NULL THEN least(${numbers.join(', ')}) END`,
    greatest: (...numbers) =>
      `CASE WHEN ${numbers.join(' + ')} IS NOT NULL THEN greatest(${numbers.join(', ')}) END`,
    floor: (a) => `floor(${a})`,
    round: (a) => `round(${a})`,
    lower: (a) => `lower(${a})`,
    length: (a) => `length(${a})`,
    contains: (a, b) => `contains(${a}, ${b})`,
    startsWith: (a, b) => `starts_with(${a}, ${b})`,
    endsWith: (a, b) => `ends_with(${a}, ${b})`,
    matches: (a, pattern) => `regexp_matches(${a}, ${pattern})`,
    integerText: (a) =>
      `CASE WHEN ${a} = floor(${a}) AND abs(${a}) < ${2 ** 53} THEN try_cast(${a} AS BIGINT)::VARCHAR END`,
    timeText: (time) => `strftime(${time}, '%Y-%m-%dT%H:%M:%S.%gZ')`,
    // Unlike the others, it passes over a missing operand.
    text: (...parts) => `concat(${parts.join(', ')})`,
    jsonBoolean,
    jsonNumber,
    jsonText,
    jsonList: jsonAs("'ARRAY'", jsonItems),
    jsonItems,
    jsonHas: (json) => `coalesce(json_type(${json}) <> 'NULL', false)`,
    holdsBoolean: holds(jsonBoolean),
    holdsNumber: holds(jsonNumber),
    holdsText: holds(jsonText),
    itemCount: (list) => `len(${list})`,
    abs: (a) => `abs(${a})`,
    toNumber: (a) => `try_cast(${a} AS DOUBLE)`,
    // The lambda keeps the id, which may come from JSON, from being read once for each mention.
    idKey: (a) => `list_transform([${a}], lambda id_text: ${idKeySql("nullif(id_text, '')")})[1]`,
    lesser: (...numbers) => `least(${numbers.join(', ')})`,
    greater: (...numbers) => `greatest(${numbers.join(', ')})`,
    squareRoot: (a) => `sqrt(${a})`,
    milliseconds: (time) => `epoch_ms(${time})`,
    instant: (milliseconds) => `epoch_ms(${milliseconds}::BIGINT)`,
    startOf: (grain, time) => `date_trunc(${grain}, ${time})::TIMESTAMP`,
    localTime: (time, zone) => `timezone(${zone}, timezone('UTC', ${time}))`,
    fromLocalTime: (time, zone) => `timezone('UTC', timezone(${zone}, ${time}::TIMESTAMP))`,
    dateText: (date) => `strftime(${date}, '%Y-%m-%d')`,
    toTime: (text) => `try_cast(${text} AS TIMESTAMP)`,
    captured: (text, pattern) => `regexp_extract(${text}, ${pattern}, 1)`,
    toJson: (a) => `to_json(${a})`,
    jsonValue: (json) => `nullif(${json}::VARCHAR, 'null')`,
    joinText: (...texts) => `(${texts.join(' || ')})`,
    textBefore: (text, separator) => `split_part(${text}, ${separator}, 1)`,
    distinctItems: (list) => `list_distinct(${list})`,
    collectDistinct: (a) => `list(DISTINCT ${a}) FILTER (${a} IS NOT NULL)`,
    later: (time, milliseconds) => `(${time} + to_milliseconds(${milliseconds}))`,
    partAmong: (a, parts) => `(hash(${a}) % ${parts}::UBIGINT)`,
    toInteger: (a) => `CAST(${a} AS INTEGER)`,
    toLongInteger: (a) => `CAST(${a} AS BIGINT)`,
    textCode: (a) => `try_cast('0x' || hex(upper(left(${a}, 3))) AS INTEGER)`,
    placeAmong: (a, ...list) => `list_position([${list.join(', ')}], ${a})`,
    otherKey: (key) => `(~${key})`,
    concat: (a, b) => `list_concat(${a}, ${b})`,
    leastFrom: (list, bound) => `list_min(list_filter(${list}, lambda list_item: list_item >= ${bound}))`,
    firstFrom: (list, bound) =>
      `${list}[list_position(list_transform(${list}, lambda list_item: list_item >= ${bound}), true)]`,
    list: (...items) => `[${items.join(', ')}]`,
    noIntegers: () => 'NULL::BIGINT[]',
    upTo: (count) => `range(${count})`,
    sorted: (list) => `list_sort(${list})`,
    flatten: (lists) => `flatten(${lists})`,
    bit: (place) => `(1::BIGINT << ${place})`,
    bitAnd: (...masks) => `(${masks.join(' & ')})`,
    sign: (a) => `sign(${a})`,
    monthsLater: (time, months) => `(${time} + to_months(${months}::INTEGER))`,
    bitOr: (mask) => `bit_or(${mask})`,
    item: (list, index) => `${list}[${index} + 1]`,
    countAtMost: (list, bound) => `len(list_filter(${list}, lambda list_item: list_item <= ${bound}))`,
    items: (list) => `unnest(${list})`,
    collect: (a) => `list(${a}) FILTER (${a} IS NOT NULL)`,
    quantile: (a, level) => `quantile_cont(${a}, ${level})`,
    count: (a = '*') => `count(${a})`,
    countDistinct: (a) => `count(DISTINCT ${a})`,
    sum: (a) => `sum(${a})`,
    mean: (a) => `favg(${a})`,
    min: (a) => `min(${a})`,
    max: (a) => `max(${a})`,
    earliest: (a, ...order) => `min((${order.join(', ')}, ${a}))[${order.length + 1}]`,
  },
  propertyPath: (path) => path.map((name) => `/${name.replaceAll('~', '~0').replaceAll('/', '~1')}`).join(''),
  property: (document, path) => `json_extract_string(${document}, ${path})`,
  properties: (document, paths) => `json_extract_string(${document}, [${paths.join(', ')}])`,
  element: (document, path) => `json_extract(${document}, ${path})`,
  elements: (document, paths) => `json_extract(${document}, [${paths.join(', ')}])`,
  shared: (name, query) => `${name} AS MATERIALIZED ${query}`,
  union: 'UNION ALL BY NAME',
};
