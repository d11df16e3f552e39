import { SLOTS, SLOT_DRAW, draw, saltSeed } from '../bucketing.js';
import { hashText } from '../murmur3.js';
import { compileAttribute, idOf } from './attributes.js';
import { accepts } from './automaton.js';
import { onText } from './functions.js';
import { compileOperator, malformed, memberOf, mismatch, truthOf, unary } from './operators.js';
import { childrenOf } from './references.js';
import { type Closure, Run } from './run.js';
import { withShortcut } from './shortcuts.js';
import { parseTime } from './time.js';
import type { Note } from './trace.js';
import type { Expression, Rules } from './tree.js';
import { normal, stepInto } from './values.js';

export type Use = Extract<Expression, { key: string }>;

/** What an expression belongs to: a decision, a segment or an audience. */
export interface Owner {
  unit: string;
  salt: string;
  profileSlot: number;
  /** `isPure` when evaluating it can neither yield an exposure nor end the answer with an error. */
  link(use: Use): { closure: Closure; isPure: boolean };
}

export type Condition = (run: Run) => boolean | null;

interface Local {
  closure: Closure;
  isPure: boolean;
}

const varying = new Set<Expression['op']>(['context', 'profile', 'local', 'now', 'rollout', 'any', 'all']);

export function isConstant(node: Expression): boolean {
  return !varying.has(node.op) && !('key' in node) && childrenOf(node).every(isConstant);
}

export function conjunctsOf(condition: Expression): Expression[] {
  return condition.op === 'and' ? condition.args.flatMap(conjunctsOf) : [condition];
}

/** Each evaluation gets a copy of a list or an object. */
function literal(value: unknown): Closure {
  if (typeof value !== 'object' || value === null) return () => value;
  if (Array.isArray(value)) {
    const items = value.map(literal);
    return (run) => items.map((item) => item(run));
  }
  const fields: Record<string, unknown> = { ...value };
  const nested = Object.entries(fields)
    .filter(([, field]) => typeof field === 'object' && field)
    .map(([name, field]) => [name, literal(field)] as const);
  return (run) => {
    const copy = { ...fields };
    for (const [name, field] of nested) copy[name] = field(run);
    return copy;
  };
}

/** Turns one owner's expressions into closures. It throws when one is malformed. */
export class Compiler {
  private readonly locals = new Map<string, Local>();
  private readonly attributes = new Map<string, Closure>();
  private slots = 0;
  private standIns: ReadonlyMap<Expression, Closure> | undefined;

  constructor(
    private readonly owner: Owner,
    lets: Rules['lets'] = [],
  ) {
    for (const { name, value } of lets) {
      this.locals.set(name, { closure: this.once(this.compile(value)), isPure: this.isPure(value) });
    }
  }

  /** Whether it may be evaluated early, twice or not at all, unnoticed. */
  isPure(node: Expression): boolean {
    if (node.op === 'local') return this.locals.get(node.name)?.isPure ?? true;
    return 'key' in node
      ? this.owner.link(node).isPure
      : childrenOf(node).every((child) => this.isPure(child));
  }

  constant(node: Expression): unknown {
    return node.op === 'value' ? node.value : this.build(node)(new Run({}, {}));
  }

  compile(node: Expression): Closure {
    const standIn = this.standIns?.get(node);
    if (standIn) return standIn;
    const isWorthFolding =
      (node.op === 'time' || node.op === 'semver' || node.op === 'days') && isConstant(node);
    if (!isWorthFolding) return this.build(node);
    const value = this.constant(node);
    return () => value;
  }

  /** With these closures in the place of these nodes. */
  compileWith(standIns: ReadonlyMap<Expression, Closure>, node: Expression): Closure {
    this.standIns = standIns;
    const closure = this.compile(node);
    this.standIns = undefined;
    return closure;
  }

  /** A branch's condition ends at its first part that is not true, so no later part yields an exposure. */
  condition(node: Expression): Condition {
    const parts = conjunctsOf(node).map((part) => this.compile(part));
    return (run) => {
      for (let at = 0; at < parts.length; at++) {
        const value = parts[at]!(run);
        if (value !== true) return truthOf(run, node, value);
      }
      return true;
    };
  }

  private build(node: Expression): Closure {
    switch (node.op) {
      case 'value':
        return literal(node.value === undefined ? malformed() : node.value);
      case 'context':
      case 'profile': {
        const key = JSON.stringify(node);
        if (!this.attributes.has(key))
          this.attributes.set(key, compileAttribute(node, this.owner.profileSlot));
        return this.attributes.get(key)!;
      }
      case 'local':
        return (this.locals.get(node.name) ?? malformed()).closure;
      case 'get': {
        const [holder, step] = [this.compile(node.of), this.compile(node.step)];
        return (run) => stepInto(holder(run), step(run));
      }
      case 'list': {
        const items = node.items.map((item) => this.compile(item));
        return (run) => items.map((item) => item(run));
      }
      case 'object': {
        const fields = node.fields.map(({ name, value }) => [name, this.compile(value)] as const);
        return (run) => Object.fromEntries(fields.map(([name, value]) => [name, value(run)]));
      }
      case 'if': {
        const branches = node.branches.map(({ when, then }) => ({
          when: this.condition(when),
          then: this.compile(then),
        }));
        const otherwise = this.compile(node.otherwise);
        return (run) => (branches.find(({ when }) => when(run))?.then ?? otherwise)(run);
      }
      case 'any':
      case 'all':
        return this.quantifier(node);
      case 'time':
        return unary(
          node,
          onText((text) => parseTime(text, node.zone)),
          this.compile(node.of),
        );
      case 'matches': {
        const search = (run: Run, text: unknown): boolean | undefined =>
          typeof text === 'string' ? accepts(node.automaton, text, (steps) => run.spend(steps)) : undefined;
        return unary(node, search, this.compile(node.text));
      }
      case 'rollout':
        return this.rollout(node.percent);
      case 'segment':
      case 'decision':
      case 'enrolled':
      case 'experiment':
        return this.owner.link(node).closure;
      default:
        return this.standIns ? this.operation(node) : withShortcut(node, this.operation(node));
    }
  }

  private operation(node: Extract<Expression, { args: unknown }>): Closure {
    const [item, list] = node.args;
    if (node.op === 'in' && item && list && isConstant(list)) {
      const items = this.constant(list);
      if (Array.isArray(items) && items.every((each) => typeof each !== 'object')) {
        return memberOf(node, this.compile(item), items);
      }
    }
    return compileOperator(
      node,
      node.args.map((argument) => this.compile(argument)),
    );
  }

  private once(closure: Closure): Closure {
    const slot = this.slots++;
    const noted = new WeakMap<Run, Note[]>();
    return (run) => {
      const locals = (run.locals ??= []);
      if (locals[slot] === undefined) {
        locals[slot] = run.tracer
          ? run.apart(
              () => closure(run),
              ({ notes }) => noted.set(run, notes),
            )
          : closure(run);
      }
      if (run.tracer) for (const note of noted.get(run)!) run.tracer.notes.add(note);
      return locals[slot];
    };
  }

  private quantifier(node: Expression & { op: 'any' | 'all' }): Closure {
    const list = this.compile(node.list);
    const slot = this.slots++;
    const shadowed = this.locals.get(node.name);
    this.locals.set(node.name, { closure: (run) => run.locals![slot], isPure: true });
    const test = this.compile(node.test);
    if (shadowed) this.locals.set(node.name, shadowed);
    else this.locals.delete(node.name);

    const decisive = node.op === 'any';
    return (run) => {
      const items = list(run);
      if (!Array.isArray(items)) return items === null ? null : mismatch(run, node, items);
      const locals = (run.locals ??= []);
      let result: boolean | null = !decisive;
      for (const item of items) {
        run.spend(1);
        locals[slot] = normal(item);
        const truth = truthOf(run, node, test(run));
        if (truth === decisive) return decisive;
        if (truth === null) result = null;
      }
      return result;
    };
  }

  private rollout(percent: number): Closure {
    const slots = Math.round((percent / 100) * SLOTS);
    if (!(slots > 0 && slots < SLOTS)) return literal(Number.isNaN(slots) ? malformed() : slots > 0);
    const seed = saltSeed(this.owner.salt);
    const unit = idOf(this.owner.unit);
    return (run) => {
      const id = unit(run);
      return id === null ? null : draw(hashText(id as string, seed), SLOT_DRAW) < slots;
    };
  }
}
