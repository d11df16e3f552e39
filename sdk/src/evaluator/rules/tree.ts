import type { Json } from '../json.js';
import type { Automaton } from './automaton.js';

/** Names step into objects, and numbers into lists. */
export type Path = (string | number)[];

/** `and`, `or`, `coalesce`, `min` and `max` take two or more arguments. `a not in b` is `not` of `in`. */
export type Operator =
  | 'and'
  | 'or'
  | 'not'
  | '=='
  | '!='
  | '<'
  | '<='
  | '>'
  | '>='
  | 'in'
  | '+'
  | '-'
  | '*'
  | '/'
  | '%'
  | 'negate'
  | 'has'
  | 'coalesce'
  | 'lower'
  | 'contains'
  | 'starts_with'
  | 'ends_with'
  | 'length'
  | 'number'
  | 'min'
  | 'max'
  | 'floor'
  | 'round'
  | 'semver'
  | 'now'
  | 'days';

/** One node of a rule. Null stands for unknown. */
export type Expression =
  | { op: 'value'; value: Json }
  /** With `id`, the attribute is a unit's id and is read as text. */
  | { op: 'context'; path: Path; id?: true }
  | { op: 'profile'; path: Path }
  /** A `let`, or the item of the nearest `any` or `all` with that name. */
  | { op: 'local'; name: string }
  | { op: 'get'; of: Expression; step: Expression }
  | { op: 'list'; items: Expression[] }
  | { op: 'object'; fields: { name: string; value: Expression }[] }
  | { op: Operator; args: Expression[] }
  | { op: 'if'; branches: Branch[]; otherwise: Expression }
  | { op: 'any' | 'all'; list: Expression; name: string; test: Expression }
  /** Milliseconds since 1970. Text without an offset is read in `zone`. */
  | { op: 'time'; of: Expression; zone: string }
  | { op: 'matches'; text: Expression; pattern: string; automaton: Automaton }
  | { op: 'rollout'; percent: number }
  | { op: 'segment' | 'decision' | 'enrolled' | 'experiment'; key: string };

export interface Branch {
  when: Expression;
  then: Expression;
}

/** The first branch that matches, the only one, or a list of the results of all. */
export type HitPolicy = 'first' | 'unique' | 'collect';

export interface Rules {
  /** Each may use those before it, and is evaluated at most once, when first read. */
  lets: { name: string; value: Expression }[];
  hit: HitPolicy;
  branches: Branch[];
  /** The answer when no branch matches. */
  otherwise: Expression;
  /** Set when the branches are the rows of a table. */
  table?: true;
}

export type DecisionType = 'boolean' | 'number' | 'text' | 'json';

export interface DecisionConfig {
  key: string;
  /** 0 until the first publish. */
  version: number;
  /** Whether a client key may ask for it. */
  public: boolean;
  type: DecisionType;
  /** The context attribute whose id `rollout` hashes and whose profile is read. */
  unit: string;
  salt: string;
  /** Null while it is switched off or unpublished. */
  rules: Rules | null;
  /** Served without rules. Null stands for the caller's fallback. */
  offValue: Json;
  /** If one of these is unknown, the answer is an error. */
  required: Expression[];
  /** In seconds. An older profile, or none, makes the answer an error. */
  maxProfileAge: number | null;
  /** Every call is stored before it is answered, so only the server may answer. */
  audited: boolean;
}

export interface SegmentConfig {
  key: string;
  version: number;
  unit: string;
  /** Null for an uploaded list of ids, which only the server holds. `rollout` in it is salted with the key. */
  rule: Expression | null;
}
