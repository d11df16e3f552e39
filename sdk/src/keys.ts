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
type Lookup<K, Otherwise> =
  LiftgateDecisions extends Record<K & string, { value: infer Value }>
    ? string extends K
      ? Otherwise
      : Value
    : Otherwise;

/** The key of a decision or an experiment. */
export type Key = OrAnyText<Declared>;

/** A key that a browser may ask for. */
export type PublicKey = OrAnyText<Having<{ public: true }>>;

/** What may stand in for the value of this key. */
export type FallbackFor<K> = (K extends unknown ? Lookup<K, unknown> : never) | null | undefined;

/** The value of an answer for this key and fallback. */
export type ValueFor<K, Fallback> = K extends Declared
  ? Lookup<K, never> | (Fallback extends null | undefined ? null : never)
  : Served<Fallback>;
