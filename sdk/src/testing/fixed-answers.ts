import { type Answer, type Context, failure } from '../evaluator/answer.js';
import { unitId } from '../evaluator/bucketing.js';
import type { Json } from '../evaluator/json.js';
import { fitsValue } from '../evaluator/variant.js';
import { toJson } from '../events/message.js';
import type { FallbackFor, Key } from '../keys.js';

/** Not a class, since a test may load the package both as a module and through `require`. */
const VARIANT: unique symbol = Symbol.for('liftgate.variant');

export interface InVariant<Value> {
  [VARIANT]: string;
  value: Value;
}

/** An answer from an experiment, which logs an exposure when it is read. */
export function variant<const Value>(key: string, value: Value): InVariant<Value> {
  return { [VARIANT]: key, value };
}

type Fixed<Value> = Value | InVariant<Value>;
type Valid<K> = unknown extends FallbackFor<K> ? Json | object : FallbackFor<K>;
// eslint-disable-next-line @typescript-eslint/no-explicit-any -- the test knows its own contexts
type Chosen<Value> = (context: Record<string, any>) => Fixed<Value> | undefined;

/** By key: a value, a `variant`, or a function of the context that gives either. */
export type Answers = { [K in Key]?: Fixed<Valid<K>> | Chosen<Valid<K>> | undefined };

export function copyOf<Value>(value: Value): Value {
  return (JSON.parse(toJson([value])) as [Value])[0];
}

export class FixedAnswers {
  private readonly fixed = new Map<string, unknown>();
  private readonly listeners = new Set<() => void>();

  constructor(answers: Answers) {
    this.set(answers);
  }

  set(answers: Answers): void {
    for (const [key, fixed] of Object.entries(answers)) this.fixed.set(key, fixed);
    this.announce();
  }

  answer(key: string, context: Context, fallback: Json = null): Answer {
    const fixed = this.fixed.get(key);
    const chosen: unknown = typeof fixed === 'function' ? (fixed as Chosen<unknown>)(context) : fixed;
    if (chosen === undefined) return failure('FLAG_NOT_FOUND', fallback);

    const name = (Object(chosen) as Partial<InVariant<Json>>)[VARIANT];
    const value = copyOf(name === undefined ? (chosen as Json) : (chosen as InVariant<Json>).value);
    if (!fitsValue(value, fallback)) return failure('TYPE_MISMATCH', fallback, 1);
    if (name === undefined) return { value, variant: null, reason: 'STATIC', version: 1, exposures: [] };

    const unit = unitId(context.userId) ?? unitId(context.anonymousId) ?? '';
    const exposures = [{ experiment: key, run: 1, allocation: 1, variant: name, unit }];
    return { value, variant: name, reason: 'SPLIT', version: 1, exposures };
  }

  all(context: Context): Record<string, Answer> {
    const answers = [...this.fixed.keys()].map((key) => [key, this.answer(key, context)] as const);
    return Object.fromEntries(answers.filter(([, { reason }]) => reason !== 'ERROR'));
  }

  subscribe(listener: () => unknown): () => void {
    const own = (): unknown => listener();
    this.listeners.add(own);
    return () => void this.listeners.delete(own);
  }

  announce(): void {
    for (const listener of [...this.listeners]) listener();
  }
}
