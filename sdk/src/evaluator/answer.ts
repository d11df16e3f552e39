import type { Json } from './json.js';

export type Context = Readonly<Record<string, unknown>>;

export type Reason = 'SPLIT' | 'TARGETING_MATCH' | 'DEFAULT' | 'STATIC' | 'DISABLED' | 'ERROR';

export type Code =
  | 'FLAG_NOT_FOUND'
  | 'TARGETING_KEY_MISSING'
  | 'HELD_OUT'
  | 'TYPE_MISMATCH'
  | 'INVALID_CONTEXT'
  | 'NO_ROW_MATCHED'
  | 'SEVERAL_ROWS_MATCHED'
  | 'REMOTE_ONLY'
  | 'PROFILE_STALE'
  | 'PROFILE_UNAVAILABLE'
  | 'ASSIGNMENT_UNAVAILABLE'
  | 'ID_NOT_SIGNED'
  | 'AUDIT_UNAVAILABLE'
  | 'PARSE_ERROR'
  | 'PROVIDER_NOT_READY'
  | 'GENERAL';

export interface Exposure {
  experiment: string;
  run: number;
  allocation: number;
  variant: string;
  /** The unit's id, as text. */
  unit: string;
  /** The experiment's dimensions, as far as the context held them. */
  attributes?: Record<string, string | number | boolean>;
}

export interface Answer<Value = Json> {
  value: Value;
  variant: string | null;
  reason: Reason;
  code?: Code;
  /** Null when there is no such decision. */
  version: number | null;
  exposures: readonly Exposure[];
}

/** The type of an answer's value, given the fallback's: a served value of another JSON type is never returned. */
export type Served<Fallback> = Fallback extends null | undefined
  ? Json
  : Fallback extends string
    ? string
    : Fallback extends number
      ? number
      : Fallback extends boolean
        ? boolean
        : Fallback;

export function failure(code: Code, fallback: Json, version: number | null = null): Answer {
  return { value: fallback, variant: null, reason: 'ERROR', code, version, exposures: [] };
}
