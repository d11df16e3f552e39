import type { Expression } from '#evaluator';
import type { Grain } from '../query/period.js';

/** Offsets in the text that was parsed. */
export interface Place {
  readonly from: number;
  readonly to: number;
}

/** For a fault that is in no text of the user's. */
export const nowhere: Place = { from: 0, to: 0 };

/** The first step of the path that stands for a formula's call. The second is its place in `calls`. */
export const CALLED = '()';

/** An expression of the rule language. A function that rules lack, such as `sum` or `day`, is lifted out of it. */
export interface Formula extends Place {
  readonly text: string;
  readonly expression: Expression;
  readonly calls: readonly Call[];
}

/** `name(argument, option = formula)` */
export interface Call extends Place {
  readonly name: string;
  readonly args: readonly Formula[];
  readonly options: Readonly<Record<string, Formula>>;
}

/** `name = formula`. Where no name is written, the planner gives one. */
export interface Named {
  readonly name?: string | undefined;
  readonly formula: Formula;
}

/** `last 30 days`, which ends with today, or `"2026-03-20" to "2026-04-30"`, which includes both days. */
export type Range =
  { readonly last: number; readonly grain: Grain } | { readonly first: string; readonly final: string };

export type Stage = Place &
  (
    | { readonly kind: 'during'; readonly range: Range }
    | { readonly kind: 'where'; readonly condition: Formula }
    | { readonly kind: 'let' | 'select'; readonly fields: readonly Named[] }
    | { readonly kind: 'group'; readonly by: readonly Named[]; readonly measures: readonly Named[] }
    | { readonly kind: 'sort'; readonly keys: readonly { formula: Formula; descending: boolean }[] }
    | { readonly kind: 'limit'; readonly count: number }
    | { readonly kind: 'operator'; readonly call: Call; readonly by: readonly Named[] }
  );

export interface Pipeline {
  readonly dataset: Place & { readonly key: string };
  readonly stages: readonly Stage[];
}
