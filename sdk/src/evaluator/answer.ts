import type { Json } from './config.js';

export type Context = Readonly<Record<string, unknown>>;

export type Reason = 'SPLIT' | 'TARGETING_MATCH' | 'DEFAULT' | 'STATIC' | 'DISABLED' | 'ERROR';

export type Code =
  | 'FLAG_NOT_FOUND'
  | 'TARGETING_KEY_MISSING'
  | 'TYPE_MISMATCH'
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
