import type { Expression, Operator } from '#evaluator';
import type { Findings, Span } from '../findings.js';
import { functions } from '../functions.js';
import { limits } from '../limits.js';
import { nearest } from '../nearest.js';
import { compilePattern } from '../pattern/automaton.js';
import { textOf } from './literals.js';
import type { Syntax } from './read.js';

/** What a call needs of the lowering around it. */
export interface Caller {
  readonly findings: Findings;
  readonly timeZone: string;
  patternParts: number;
  /** With `item` as one more local name. */
  lower(node: Syntax | undefined, item?: Syntax): Expression;
}

const aliases = new Map(
  Object.entries({
    len: 'length',
    size: 'length',
    count: 'length',
    includes: 'contains',
    exists: 'has',
    some: 'any',
    every: 'all',
    date: 'time',
    version: 'semver',
    regex: 'matches',
    lowercase: 'lower',
    today: 'now',
    default: 'coalesce',
  }),
);

function refuseName(findings: Findings, span: Span): void {
  const name = findings.quote(span);
  const known = Object.keys(functions);
  const meant = aliases.get(name) ?? nearest(name, known);
  const advice = meant ? `Did you mean ${meant}?` : `Choose from: ${known.join(', ')}.`;
  findings.error(span, 'unknown-function', `There is no function ${name}. ${advice}`, meant);
}

/** Undefined once an error has been reported. */
export function lowerCall(
  caller: Caller,
  call: Span,
  callee: Span,
  args: readonly Syntax[],
): Expression | undefined {
  const { findings } = caller;
  const op = findings.quote(callee);
  if (!Object.hasOwn(functions, op)) {
    for (const argument of args) if (argument.name !== 'Test') caller.lower(argument);
    return void refuseName(findings, callee);
  }
  const { signature, takes, repeats } = functions[op]!;
  const refuse = (span: Span, problem: string, replacement?: string): undefined =>
    void findings.error(span, 'wrong-arguments', `${problem} Write ${signature}.`, replacement);
  if (repeats ? args.length < takes.length : args.length !== takes.length) {
    const count = `${takes.length}${repeats ? ' or more' : ''} argument${takes.length === 1 ? '' : 's'}`;
    return refuse(call, `${op} takes ${count}, not ${args.length}.`);
  }
  const [first, second] = args as [Syntax, Syntax];

  switch (op) {
    case 'any':
    case 'all': {
      const [item, , test] = second.children;
      if (second.name !== 'Test' || !item) return refuse(second, `${op} needs a name for the item.`);
      return {
        op,
        list: caller.lower(first),
        name: findings.text.slice(item.from, item.to),
        test: caller.lower(test, item),
      };
    }
    case 'time':
      return { op, of: caller.lower(first), zone: caller.timeZone };
    case 'matches': {
      const text = caller.lower(first);
      if (second.name !== 'Text') return refuse(second, 'A pattern is written out in quotes.');
      const pattern = textOf(findings, second, true);
      if (caller.patternParts > limits.patternParts || findings.isFull) return undefined;
      const automaton = compilePattern(pattern);
      if ('error' in automaton) return void findings.error(second, 'invalid-pattern', automaton.error);
      for (const state of automaton.states)
        caller.patternParts += 'ranges' in state ? 1 + state.ranges.length / 2 : 1;
      if (caller.patternParts <= limits.patternParts) return { op, text, pattern, automaton };
      return void findings.error(
        second,
        'too-large',
        'The patterns are too large together. Lower their counts, or use fewer.',
      );
    }
    case 'rollout': {
      const percent = first.name === 'Number' ? Number(findings.quote(first)) : NaN;
      return percent <= 100 && Number(percent.toFixed(2)) === percent
        ? { op, percent }
        : refuse(first, 'The share is a number from 0 to 100, with at most two decimals.');
    }
    case 'segment':
    case 'decision':
    case 'enrolled':
    case 'experiment': {
      if (first.name === 'Text') return { op, key: textOf(findings, first) };
      const key = findings.quote(first);
      return refuse(
        first,
        'The key is written out in quotes.',
        /^[\w.-]+$/.test(key) ? `"${key}"` : undefined,
      );
    }
    default:
      return { op: op as Operator, args: args.map((argument) => caller.lower(argument)) };
  }
}
