import type { Expression } from '#evaluator';
import type { Fault } from '../refusal.js';
import { valueSchema } from '../value.js';
import { factOf } from './fact.js';
import { isObject, objectOf, refuse, Untranslatable } from './fault.js';
import { combined, literal, opposite } from './logic.js';
import { comparisonOf } from './operators.js';

const MOST_DEPTH = 30;
/** In all rules together, with named conditions written out. */
const MOST_CONDITIONS = 200_000;

const kinds = ['all', 'any', 'not', 'condition', 'fact'] as const;

function leafOf(condition: Record<string, unknown>): Expression {
  const { operator, value } = condition;
  const fact = factOf(condition);
  if (typeof operator !== 'string' || value === undefined) refuse('Give it an "operator" and a "value".');
  if (isObject(value) && 'fact' in value) {
    refuse(
      'It compares two facts, and its meaning depends on their types and on null. Write it as a == b or a < b instead.',
    );
  }
  const { data = null, error } = valueSchema.safeParse(value);
  return error ? refuse(`${error.issues[0]!.message}.`) : comparisonOf(fact, operator, data);
}

/** Translates conditions, and gathers all that it cannot. */
export class Conditions {
  readonly faults = new Map<string, Fault>();
  private readonly open = new Set<string>();
  private count = 0;

  constructor(private readonly named: Record<string, unknown>) {}

  /** Undefined once it has noted a fault. */
  attempt<Value>(path: string, subject: string, work: () => Value): Value | undefined {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof Untranslatable)) throw error;
      this.faults.set(path, { path, message: `${subject}: ${error.message}` });
      return undefined;
    }
  }

  translate(source: unknown, path: string, owner: string, depth = 0): Expression {
    if (this.count > MOST_CONDITIONS) return literal(false);
    const { fact, operator } = isObject(source) ? source : {};
    const subject =
      typeof fact === 'string' && typeof operator === 'string' ? `${owner}, ${fact} ${operator}` : owner;
    return this.attempt(path, subject, () => this.read(source, path, owner, depth)) ?? literal(false);
  }

  private read(source: unknown, path: string, owner: string, depth: number): Expression {
    if (++this.count > MOST_CONDITIONS)
      refuse(`Import at most ${MOST_CONDITIONS} conditions at a time, counting each use of a named one.`);
    if (depth > MOST_DEPTH) refuse(`Nest conditions at most ${MOST_DEPTH} deep.`);
    const condition = objectOf(source, 'condition');
    const [kind, second] = kinds.filter((each) => each in condition);
    if (!kind || second) refuse(`A condition has exactly one of ${kinds.join(', ')}.`);
    const content = condition[kind];
    if (kind === 'fact') return leafOf(condition);
    if (kind === 'condition') return this.reference(String(content), depth);
    if (kind === 'not') return opposite(this.translate(content, `${path}.not`, owner, depth + 1));
    if (!Array.isArray(content)) refuse(`"${kind}" takes a list of conditions.`);
    const parts = content.map((part, at) => this.translate(part, `${path}.${kind}.${at}`, owner, depth + 1));
    // The engine takes an empty `any` as true.
    return combined(kind === 'any' && parts.length > 0 ? 'or' : 'and', parts);
  }

  private reference(name: string, depth: number): Expression {
    if (!Object.hasOwn(this.named, name))
      refuse(`There is no condition "${name}". Add it under "conditions", beside "rules".`);
    if (this.open.has(name)) refuse(`The condition "${name}" uses itself.`);
    this.open.add(name);
    const expression = this.translate(
      this.named[name],
      `conditions.${name}`,
      `Condition "${name}"`,
      depth + 1,
    );
    this.open.delete(name);
    return expression;
  }
}
