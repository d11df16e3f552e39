import type { Served } from './evaluator/answer.js';

declare global {
  /**
   * The output of `liftgate types` adds `key: { value, public }` for each decision and experiment. It is global so
   * that one file serves every entry, imported or required.
   */
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface LiftgateDecisions {}
}

type Declared = keyof LiftgateDecisions;
type OrAnyText<Keys> = [Declared] extends [never] ? string : Keys & string;
type Having<Traits> = { [K in Declared]: LiftgateDecisions[K] extends Traits ? K : never }[Declared];
type ValueAt<K> = K extends Declared
  ? LiftgateDecisions[K] extends { value: infer Value }
    ? Value
    : never
  : unknown;

/** The key of a decision or an experiment. */
export type Key = OrAnyText<Declared>;

/** A key that a browser may ask for. */
export type PublicKey = OrAnyText<Having<{ public: true }>>;

/** What may stand in for the value of this key. */
export type FallbackFor<K> = ValueAt<K> | null | undefined;

/** The value of an answer. It is null only when the fallback is. */
export type ValueFor<K, Fallback> =
  unknown extends ValueAt<K>
    ? Served<Fallback>
    : Exclude<ValueAt<K>, null> | (Fallback extends null | undefined ? null : never);
