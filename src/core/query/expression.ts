export type Value = null | boolean | number | string | Date;

/**
 * What every dialect can compute. A missing operand gives a missing result, as in SQL, except that `lesser`, `greater`
 * and `concat` (of lists) pass over one. `milliseconds` counts from 1970, and `instant` undoes it. `otherKey` maps keys one to one onto others.
 * `localTime` is what a zone's clocks show at an instant, and `jsonValue` reads JSON's null as missing.
 * `captured` is what a pattern's first group matches, or the empty text. `placeAmong` counts from 1. `partAmong` deals values, missing ones too, evenly into so many parts, counted from 0.
 * `textCode` is the integer whose bytes are a text's first three letters, in capitals.
 * `leastFrom` is a list's least item at or above a bound, `item` counts from 0, and `items` makes a row of each.
 * `firstFrom` is `leastFrom` for a sorted list. `noIntegers` is a missing list, and `upTo` lists 0 to n - 1. `bit` is
 * 2 to that power. `earliest` is the value in the row that sorts first by the other operands and then by the value.
 */
export type Operator =
  | 'and'
  | 'or'
  | 'not'
  | 'equals'
  | 'same'
  | 'less'
  | 'atLeast'
  | 'in'
  | 'has'
  | 'coalesce'
  | 'add'
  | 'subtract'
  | 'multiply'
  | 'divide'
  | 'remainder'
  | 'finite'
  | 'least'
  | 'greatest'
  | 'floor'
  | 'round'
  | 'abs'
  | 'lower'
  | 'length'
  | 'contains'
  | 'startsWith'
  | 'endsWith'
  | 'matches'
  | 'integerText'
  | 'timeText'
  | 'text'
  | `${'json' | 'holds'}${'Boolean' | 'Number' | 'Text'}`
  | 'jsonList'
  | 'jsonItems'
  | 'jsonHas'
  | 'itemCount'
  | 'toNumber'
  | 'lesser'
  | 'greater'
  | 'squareRoot'
  | 'milliseconds'
  | 'otherKey'
  | 'later'
  | 'placeAmong'
  | 'partAmong'
  | 'toInteger'
  | 'toLongInteger'
  | 'textCode'
  | 'concat'
  | 'leastFrom'
  | 'firstFrom'
  | 'list'
  | 'noIntegers'
  | 'upTo'
  | 'sorted'
  | 'flatten'
  | 'bit'
  | 'bitAnd'
  | 'sign'
  | 'monthsLater'
  | 'items'
  | 'item'
  | 'countAtMost'
  | 'distinctItems'
  | 'instant'
  | 'joinText'
  | 'textBefore'
  | 'startOf'
  | 'localTime'
  | 'fromLocalTime'
  | 'dateText'
  | 'toTime'
  | 'captured'
  | 'toJson'
  | 'jsonValue'
  | 'idKey';

export type Aggregate =
  | 'count'
  | 'countDistinct'
  | 'sum'
  | 'mean'
  | 'min'
  | 'max'
  | 'earliest'
  | 'bitOr'
  | 'collect'
  | 'collectDistinct'
  | 'quantile';

export type Branch = readonly [condition: Expression, result: Expression];

export type Expression =
  | { readonly kind: 'column'; readonly name: string; readonly of?: string }
  | { readonly kind: 'value'; readonly value: Value }
  | { readonly kind: 'call'; readonly name: Operator | Aggregate; readonly operands: readonly Expression[] }
  | { readonly kind: 'choice'; readonly branches: readonly Branch[]; readonly otherwise: Expression }
  | { readonly kind: 'property' | 'element'; readonly document: Expression; readonly path: readonly string[] }
  | {
      readonly kind: 'properties' | 'elements';
      readonly document: Expression;
      readonly paths: readonly (readonly string[])[];
    }
  | Running;

/** The sum of a column over the rows of a partition up to this one. */
export interface Running {
  readonly kind: 'running';
  readonly sum: Expression;
  readonly partition: readonly Expression[];
  readonly order: Expression;
}

export function column(name: string, of?: string): Expression {
  return { kind: 'column', name, of };
}

export function value(constant: Value): Expression {
  return { kind: 'value', value: constant };
}

export function call(name: Operator | Aggregate, ...operands: Expression[]): Expression {
  return { kind: 'call', name, operands };
}

/** The result of the first branch whose condition holds. */
export function choice(branches: readonly Branch[], otherwise = value(null)): Expression {
  return branches.length === 0 ? otherwise : { kind: 'choice', branches, otherwise };
}

/** The text of the scalar at `path` in a JSON document. */
export function property(document: Expression, path: readonly string[]): Expression {
  return { kind: 'property', document, path };
}

/** As `property` for each of the paths, as a list, from one reading of the document. */
export function properties(document: Expression, paths: readonly (readonly string[])[]): Expression {
  return { kind: 'properties', document, paths };
}

/** The JSON at `path` in a JSON document. The `json...` operators read it as one type, or else as null. */
export function element(document: Expression, path: readonly string[]): Expression {
  return { kind: 'element', document, path };
}

/** As `element` for each of the paths, as a list, from one reading of the document. */
export function elements(document: Expression, paths: readonly (readonly string[])[]): Expression {
  return { kind: 'elements', document, paths };
}

/** Null unless all the conditions hold. */
export function when(conditions: readonly Expression[], result: Expression): Expression {
  return conditions.length === 0 ? result : choice([[call('and', ...conditions), result]]);
}

export function later(time: Expression, milliseconds: number): Expression {
  return milliseconds === 0 ? time : call('later', time, value(milliseconds));
}

export function lacks(expression: Expression): Expression {
  return call('not', call('has', expression));
}

export function is(expression: Expression, constant: Value): Expression {
  return call('equals', expression, value(constant));
}

export function isIn(expression: Expression, constants: readonly Value[]): Expression {
  return constants.length === 0 ? value(false) : call('in', expression, ...constants.map(value));
}
