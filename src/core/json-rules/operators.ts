import type { Expression, Json } from '#evaluator';
import type { Fact } from './fact.js';
import { refuse } from './fault.js';
import { combined, literal, opposite } from './logic.js';

/** One side is always a fact and the other a value from the rule. `swap` exchanges them. */
interface Operands {
  fact: Fact;
  value: Json;
  isSwapped: boolean;
  /** Of `any` and `all` around it. */
  depth: number;
}

type Translation = (operands: Operands) => Expression;

function plain(value: Json): Expression {
  if (value === null) {
    refuse('It tells null from a missing fact, which are the same here. Use has() instead.');
  }
  return typeof value === 'object'
    ? refuse('It compares a list or an object by identity, which never matches. Compare their parts instead.')
    : literal(value);
}

function listOf(value: Json): Json[] {
  return Array.isArray(value)
    ? value
    : refuse('Its value must be a list. On text, the engine searches for a substring.');
}

/** The items of the fact, which must be a list for this to be true. */
function overFact(op: 'any' | 'all', operands: Operands, next: Translation): Expression {
  const depth = operands.depth + 1;
  const name = depth === 1 ? 'item' : `item${depth}`;
  const item: Expression = { op: 'local', name };
  const test = next({ ...operands, fact: { asList: item, asPlain: item }, depth });
  return { op, list: operands.fact.asList, name, test };
}

function quantifier(op: 'any' | 'all', side: 'left' | 'right', next: Translation): Translation {
  return (operands) => {
    if (operands.isSwapped === (side === 'right')) return overFact(op, operands, next);
    const parts = listOf(operands.value).map((value) => next({ ...operands, value }));
    return combined(op === 'any' ? 'or' : 'and', parts);
  };
}

const negation =
  (next: Translation): Translation =>
  (operands) =>
    opposite(next(operands));

const equal: Translation = ({ fact, value }) => ({ op: '==', args: [fact.asPlain, plain(value)] });

const inValue: Translation = ({ fact, value }) => {
  const items = listOf(value);
  items.forEach(plain);
  const types = [...new Set(items.map((item) => typeof item))];
  const listsByType = types.map((type) => literal(items.filter((item) => typeof item === type)));
  return combined(
    'or',
    listsByType.map((list) => ({ op: 'in', args: [fact.asPlain, list] })),
  );
};

/** With a fact that is text, the engine searches it for the value's text, as `contains` does here. */
const inFact: Translation = ({ fact, value }) =>
  typeof value === 'string' && fact.asList === fact.asPlain
    ? { op: 'contains', args: [fact.asList, literal(value)] }
    : refuse('It would search text and lists alike. Use the operator contains instead.');

const isIn: Translation = (operands) => (operands.isSwapped ? inFact : inValue)(operands);

const contains: Translation = (operands) =>
  operands.isSwapped ? inValue(operands) : { op: 'in', args: [plain(operands.value), operands.fact.asList] };

const doesNotContain: Translation = (operands) =>
  operands.isSwapped ? opposite(inValue(operands)) : overFact('all', operands, negation(equal));

function ordering(op: '<' | '<=' | '>' | '>='): Translation {
  return ({ fact, value, isSwapped }) => {
    if (isSwapped)
      refuse('Swapped, it reads null, true and "" as numbers. Use the opposite operator instead.');
    if (typeof value !== 'number') {
      refuse(
        `It orders by ${JSON.stringify(value)}, which is not a number. Give a number, or use time() or semver() instead.`,
      );
    }
    return { op, args: [{ op: 'number', args: [fact.asPlain] }, literal(value)] };
  };
}

const operators = new Map<string, Translation>([
  ['equal', equal],
  ['notEqual', negation(equal)],
  ['in', isIn],
  ['notIn', negation(isIn)],
  ['contains', contains],
  ['doesNotContain', doesNotContain],
  ['lessThan', ordering('<')],
  ['lessThanInclusive', ordering('<=')],
  ['greaterThan', ordering('>')],
  ['greaterThanInclusive', ordering('>=')],
]);

const decorators = new Map<string, (next: Translation) => Translation>([
  ['someFact', (next) => quantifier('any', 'left', next)],
  ['everyFact', (next) => quantifier('all', 'left', next)],
  ['someValue', (next) => quantifier('any', 'right', next)],
  ['everyValue', (next) => quantifier('all', 'right', next)],
  ['swap', (next) => (operands) => next({ ...operands, isSwapped: !operands.isSwapped })],
  ['not', negation],
]);

const MOST_DECORATORS = 10;

function custom(noun: string, name: string): never {
  return refuse(`The ${noun} "${name}" is not built in, so its meaning is in your code.`);
}

export function comparisonOf(fact: Fact, operator: string, value: Json): Expression {
  const names = operator.split(':');
  const last = names.pop()!;
  if (names.length > MOST_DECORATORS) refuse(`Use at most ${MOST_DECORATORS} decorators.`);
  const translate = names.reduceRight(
    (next, name) => (decorators.get(name) ?? custom('decorator', name))(next),
    operators.get(last) ?? custom('operator', last),
  );
  return translate({ fact, value, isSwapped: false, depth: 0 });
}
