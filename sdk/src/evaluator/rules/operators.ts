import { type Strict, strictOperators } from './functions.js';
import { childrenOf, pathText } from './references.js';
import type { Closure, Run } from './run.js';
import type { Expression, Operator } from './tree.js';
import { typeName } from './values.js';

function firstAttribute(node: Expression): string | null {
  if ('path' in node) return pathText(node.op, node.path);
  if (node.op === 'local') return node.name;
  return childrenOf(node).reduce<string | null>((found, child) => found ?? firstAttribute(child), null);
}

/** Unknown, because of the types of these values. */
export function mismatch({ tracer }: Run, node: Expression, ...values: unknown[]): null {
  if (!tracer) return null;
  const named = (value: unknown): string =>
    Array.isArray(value) && value.length > 0 ? `list of ${typeName(value[0])}` : typeName(value);
  tracer.notes.add({
    kind: 'mismatch',
    operator: node.op,
    attribute: firstAttribute(node),
    types: values.map(named),
  });
  return null;
}

export function truthOf(run: Run, node: Expression, value: unknown): boolean | null {
  return typeof value === 'boolean' || value === null ? value : mismatch(run, node, value);
}

export function unary(node: Expression, apply: Strict, operand: Closure): Closure {
  return (run) => {
    const a = operand(run);
    if (a === null) return null;
    const result = apply(run, a, undefined);
    return result === undefined ? mismatch(run, node, a) : result;
  };
}

function binary(node: Expression, apply: Strict, left: Closure, right: Closure): Closure {
  return (run) => {
    const a = left(run);
    const b = right(run);
    if (a === null || b === null) return null;
    const result = apply(run, a, b);
    return result === undefined ? mismatch(run, node, a, b) : result;
  };
}

/** `and` ends at the first false and `or` at the first true. Otherwise one unknown makes the whole unknown. */
function logic(node: Expression, decisive: boolean, operands: readonly Closure[]): Closure {
  return (run) => {
    let result: boolean | null = !decisive;
    for (const operand of operands) {
      const truth = truthOf(run, node, operand(run));
      if (truth === decisive) return decisive;
      if (truth === null) result = null;
    }
    return result;
  };
}

/** `in` with a list that is known beforehand. It answers as a search of the list would. */
export function memberOf(node: Expression, operand: Closure, list: readonly unknown[]): Closure {
  const items = new Set(list);
  const [type, ...others] = new Set(list.map((item) => typeof item));
  const isComparable = others.length === 0 && type !== 'object';
  return (run) => {
    const value = operand(run);
    if (value === null) return null;
    if (items.has(value)) return true;
    return list.length === 0 || (isComparable && typeof value === type)
      ? false
      : mismatch(run, node, value, list);
  };
}

export function malformed(): never {
  throw new TypeError('Malformed rule');
}

export function compileOperator(node: Expression & { op: Operator }, operands: readonly Closure[]): Closure {
  const { op } = node;
  if (op === 'now') return (run) => run.now();
  const [first = malformed(), ...rest] = operands;
  if (op === 'and' || op === 'or') return logic(node, op === 'or', operands);
  if (op === 'has') return (run) => first(run) !== null;
  if (op === 'coalesce') return (run) => rest.reduce((value, next) => value ?? next(run), first(run));

  const [arity, apply] = (Object.hasOwn(strictOperators, op) && strictOperators[op]) || malformed();
  if (operands.length !== arity && op !== 'min' && op !== 'max') malformed();
  return arity === 1
    ? unary(node, apply, first)
    : rest.reduce((left, right) => binary(node, apply, left, right), first);
}
