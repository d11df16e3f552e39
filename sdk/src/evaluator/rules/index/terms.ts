import { type Compiler, conjunctsOf, isConstant } from '../compiler.js';
import type { Expression } from '../tree.js';

/** A condition that depends on one value alone, its subject, and only on how that compares with constants. */
export interface Constraint {
  /** Equal for equal subjects. */
  key: string;
  condition: Expression;
  /** Each place in the condition where the subject stands. */
  subjects: Expression[];
  constants: unknown[];
}

/** A part that the subject must start with, end with or contain. */
export interface Search {
  /** Equal for equal operators and subjects. */
  key: string;
  op: 'starts_with' | 'ends_with' | 'contains';
  subject: Expression;
  part: string;
}

/** One way for a branch to match: all its constraints hold, and then all the rest, in order. */
export interface Term {
  branch: number;
  constraints: Constraint[];
  rest: Expression[];
  /** Some of what the rest asks for. */
  searches: Search[];
}

const MOST_TERMS = 16;
/** A part that may stand anywhere is looked for by this many of its characters. */
export const WINDOW = 3;

const comparisons = new Set<Expression['op']>(['==', '!=', '<', '<=', '>', '>=', 'in']);

function compared(
  node: Expression,
  compiler: Compiler,
): [subject: Expression, constants: unknown[]] | undefined {
  if ('path' in node || node.op === 'local') return [node, []];
  if (node.op === 'has') return [node.args[0]!, []];
  if (!('args' in node) || !comparisons.has(node.op)) return undefined;
  const [left, right] = node.args as [Expression, Expression];
  const [subject, other] = node.op !== 'in' && isConstant(left) ? [right, left] : [left, right];
  if (!isConstant(other)) return undefined;
  const constants = [compiler.constant(other)].flat();
  return constants.every((constant) => typeof constant !== 'object') ? [subject, constants] : undefined;
}

function constraintOf(condition: Expression, compiler: Compiler): Constraint | undefined {
  if (condition.op === 'and' || condition.op === 'or' || condition.op === 'not') {
    const parts = condition.args.map((part) => constraintOf(part, compiler));
    if (!parts.every((part): part is Constraint => part !== undefined && part.key === parts[0]!.key))
      return undefined;
    return {
      key: parts[0]!.key,
      condition,
      subjects: parts.flatMap((part) => part.subjects),
      constants: parts.flatMap((part) => part.constants),
    };
  }
  const [subject, constants] = compared(condition, compiler) ?? [];
  return subject && { key: JSON.stringify(subject), condition, subjects: [subject], constants: constants! };
}

type Way = Pick<Term, 'constraints' | 'rest'>;

function searchesOf(condition: Expression): Search[] {
  if (condition.op === 'and') return condition.args.flatMap(searchesOf);
  if (condition.op !== 'starts_with' && condition.op !== 'ends_with' && condition.op !== 'contains')
    return [];
  const { op, args } = condition;
  const [subject, other] = args as [Expression, Expression];
  const part = other.op === 'value' && other.value;
  return typeof part === 'string' && part.length >= (op === 'contains' ? WINDOW : 1)
    ? [{ key: op + JSON.stringify(subject), op, subject, part }]
    : [];
}

const negated = (node: Expression): Expression => ({ op: 'not', args: [node] });

/** Multiplies out as many parts as fit within the limit. The others stay whole. */
function waysOfAll(parts: readonly Expression[], compiler: Compiler): Way[] {
  let ways: Way[] = [{ constraints: [], rest: [] }];
  for (const part of parts) {
    const own = waysOf(part, compiler);
    const options = ways.length * own.length <= MOST_TERMS ? own : [{ constraints: [], rest: [part] }];
    ways = ways.flatMap((way) =>
      options.map(({ constraints, rest }) => ({
        constraints: [...way.constraints, ...constraints],
        rest: [...way.rest, ...rest],
      })),
    );
  }
  return ways;
}

/** The condition is true exactly when one of these is. De Morgan's laws hold with three values too. */
function waysOf(condition: Expression, compiler: Compiler): Way[] {
  const constraint = constraintOf(condition, compiler);
  if (constraint) return [{ constraints: [constraint], rest: [] }];
  const isNegated = condition.op === 'not';
  const node = isNegated ? condition.args[0]! : condition;
  if (node.op !== 'and' && node.op !== 'or') return [{ constraints: [], rest: [condition] }];
  const parts = isNegated ? node.args.map(negated) : node.args;
  return (node.op === 'and') !== isNegated
    ? waysOfAll(parts, compiler)
    : parts.flatMap((part) => waysOf(part, compiler));
}

/** From its first part with an effect on, a condition is evaluated as it is written. */
export function termsOf(condition: Expression, branch: number, compiler: Compiler): Term[] {
  const parts = conjunctsOf(condition);
  const effect = parts.findIndex((part) => !compiler.isPure(part));
  const written = effect < 0 ? [] : parts.splice(effect);
  return waysOfAll(parts, compiler).map(({ constraints, rest }) => ({
    branch,
    constraints,
    rest: [...rest, ...written],
    searches: rest.flatMap(searchesOf),
  }));
}
