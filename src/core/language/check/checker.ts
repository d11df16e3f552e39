import { type DecisionType, type Expression, evaluateExpression } from '#evaluator';
import type { Findings, Span } from '../findings.js';
import { functions } from '../functions.js';
import { limits } from '../limits.js';
import type { Scope } from '../scope.js';
import { refuseDepth } from '../syntax/read.js';
import { Mismatches, type Typed } from './mismatches.js';
import { checkAttribute, checkBareResult, checkUse } from './names.js';
import {
  type Type,
  collectionOf,
  decisionTypeOf,
  holdsVersion,
  isKnown,
  oneOf,
  typeOfValue,
  unknown,
} from './types.js';

const BOOLEAN: Type = { kind: 'boolean' };
const NOWHERE: Span = { from: 0, to: 0 };

/** Only so many attributes are compared with the name of every let. */
const MOST_GUESSES = 1000;

const examples = {
  time: 'a date or time. Write it as "2026-03-01" or "2026-03-01T09:30:00Z"',
  semver: 'a version. Write it as "2.9.0"',
  number: 'a number. Write it as 1234.5',
};

interface Local {
  type: Type;
  /** How deep its own expression goes. */
  depth: number;
  isUsed: boolean;
}

/** Works out the type of each node and reports what does not fit. */
export class Checker {
  private readonly mismatches: Mismatches;
  private locals = new Map<string, Local>();
  private guesses = 0;
  private depth = 0;
  private deepest = 0;

  constructor(
    private readonly findings: Findings,
    private readonly spans: ReadonlyMap<Expression, Span>,
    private readonly scope: Scope,
  ) {
    this.mismatches = new Mismatches(findings);
  }

  define(name: string, value: Expression): void {
    this.deepest = 0;
    const { type } = this.check(value);
    this.locals.set(name, { type, depth: this.deepest > limits.depth ? 0 : this.deepest, isUsed: false });
  }

  isUsed(name: string): boolean {
    return this.locals.get(name)!.isUsed;
  }

  condition(node: Expression): void {
    this.mismatches.expect(
      this.check(node),
      ['boolean'],
      'a condition is',
      'Compare it with something, or use has().',
    );
  }

  /** The type that these answers share. Without `expected`, the first whose type is sure sets it. */
  results(nodes: readonly Expression[], expected: DecisionType | undefined): DecisionType {
    const results = nodes.map((node) => this.check(node));
    const known = results.map(({ type }) => type).filter(isKnown);
    const hasNull = results.some(({ type }) => type.kind === 'null');
    const type =
      expected ??
      (hasNull ? 'json' : decisionTypeOf(known.find(({ isObserved }) => !isObserved) ?? known[0] ?? unknown));
    for (const result of results) {
      if (results.length > 1 && (type === 'text' || type === 'json'))
        checkBareResult(this.findings, this.scope, result);
      if (holdsVersion(result.type)) {
        this.findings.error(
          result.span,
          'type-mismatch',
          'A version can only be compared. Answer with its text.',
        );
      } else if (type !== 'json' && result.type.kind === 'null') {
        this.findings.error(
          result.span,
          'type-mismatch',
          `null is not a ${type} value. Give one, or make the type json.`,
        );
      } else if (type !== 'json') {
        const advice = expected ? undefined : 'Give every branch the same type.';
        this.mismatches.expect(result, [type], 'the result must be', advice);
      }
    }
    return type;
  }

  check(node: Expression): Typed {
    const span = this.spans.get(node);
    if (!span) return { node, span: NOWHERE, type: unknown };
    const reach = this.depth + 1 + (node.op === 'local' ? (this.locals.get(node.name)?.depth ?? 0) : 0);
    this.deepest = Math.max(this.deepest, reach);
    let type = unknown;
    this.depth++;
    if (reach > limits.depth) refuseDepth(this.findings, span);
    else type = this.typeOf(node, span);
    this.depth--;
    if (node.op === 'value' || node.op === 'local' || (type.size ?? 1) <= limits.builtItems)
      return { node, span, type };
    this.findings.error(
      span,
      'too-large',
      `This builds a value of more than ${limits.builtItems} parts. Make it smaller.`,
    );
    return { node, span, type: unknown };
  }

  private typeOf(node: Expression, span: Span): Type {
    const { mismatches } = this;
    switch (node.op) {
      case 'value':
        return typeOfValue(node.value);
      case 'context':
      case 'profile':
        return checkAttribute(
          this.findings,
          this.scope,
          node,
          span,
          this.guesses++ < MOST_GUESSES ? this.locals.keys() : [],
        );
      case 'local': {
        const local = this.locals.get(node.name)!;
        local.isUsed = true;
        return local.type;
      }
      case 'get': {
        const [holder, step] = [this.check(node.of), this.check(node.step)];
        mismatches.expect(holder, ['list', 'object'], 'a part can only be taken from');
        const { kind, items = [unknown], size } = holder.type;
        mismatches.expect(
          step,
          kind === 'list' ? ['number'] : kind === 'object' ? ['text'] : ['text', 'number'],
          'this step must be',
        );
        return { ...oneOf(items), size: size ?? 1 };
      }
      case 'list':
        return collectionOf(
          'list',
          node.items.map((item) => this.check(item).type),
        );
      case 'object':
        return collectionOf(
          'object',
          node.fields.map(({ value }) => this.check(value).type),
        );
      case 'if':
        for (const { when } of node.branches) this.condition(when);
        return oneOf(
          [...node.branches.map(({ then }) => then), node.otherwise].map((result) => this.check(result).type),
        );
      case 'any':
      case 'all': {
        const list = this.check(node.list);
        mismatches.expect(list, ['list'], `${node.op} needs`);
        const outer = this.locals;
        this.locals = new Map(outer).set(node.name, {
          type: oneOf(list.type.items ?? []),
          depth: 0,
          isUsed: true,
        });
        this.condition(node.test);
        this.locals = outer;
        return BOOLEAN;
      }
      case 'time':
        return this.call(node, [this.check(node.of)]);
      case 'matches':
        return this.call(node, [this.check(node.text)]);
      case 'rollout':
        return BOOLEAN;
      case 'segment':
      case 'decision':
      case 'enrolled':
      case 'experiment':
        return checkUse(this.findings, this.scope, node, span);
      case 'and':
      case 'or':
      case 'not':
        for (const part of node.args) this.condition(part);
        return BOOLEAN;
      default:
        return this.operation(
          node,
          span,
          node.args.map((argument) => this.check(argument)),
        );
    }
  }

  private operation(node: Expression, span: Span, args: Typed[]): Type {
    const { mismatches } = this;
    const { op } = node;
    const [left, right] = args as [Typed, Typed];
    if (op === '==' || op === '!=') mismatches.equality(span, op, left, right);
    else if (/^[<>]/.test(op)) mismatches.ordering(span, op, left, right);
    else if (op === 'in') mismatches.membership(span, left, right);
    else if (op === 'contains' && left.type.kind === 'list') mismatches.membership(span, right, left);
    else if (Object.hasOwn(functions, op)) return this.call(node, args);
    else {
      const sign = op === 'negate' ? '-' : op;
      for (const side of args)
        mismatches.expect(side, ['number'], `"${sign}" needs`, 'Read text with number() or time().');
      if ((op === '/' || op === '%') && right.node.op === 'value' && right.node.value === 0) {
        this.findings.warn(span, 'division-by-zero', 'Dividing by zero gives no value. Change the divisor.');
      }
      return { kind: 'number' };
    }
    return BOOLEAN;
  }

  private call(node: Expression, args: Typed[]): Type {
    const { op } = node;
    const { takes, gives } = functions[op]!;
    args.forEach((argument, at) => {
      const isPartOfText = op === 'contains' && args[0]!.type.kind === 'text';
      this.mismatches.expect(argument, isPartOfText ? ['text'] : (takes[at] ?? takes.at(-1)!), `${op} needs`);
    });
    const [first] = args;
    const isRead = (op === 'time' || op === 'semver' || op === 'number') && first?.node.op === 'value';
    if (isRead && first.type.kind === 'text' && evaluateExpression(node) === null) {
      this.findings.error(
        first.span,
        `invalid-${op === 'semver' ? 'version' : op}`,
        `${this.findings.quote(first.span)} is not ${examples[op]}.`,
      );
    }
    return op === 'coalesce' ? oneOf(args.map(({ type }) => type)) : { kind: gives };
  }
}
