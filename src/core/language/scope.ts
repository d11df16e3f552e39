import { z } from 'zod';
import type { DecisionType } from '#evaluator';

export const attributeTypeSchema = z.enum(['boolean', 'number', 'text', 'list', 'object']);

export type AttributeType = z.output<typeof attributeTypeSchema>;

export interface KnownAttribute {
  type: AttributeType;
  /** Going against a declared type is an error; against an observed one, a warning. */
  source: 'declared' | 'observed';
}

/** What a rule may refer to. */
export interface Scope {
  /** By the path as a rule writes it: `country`, `profile.credit_score`, `cart["item count"]`. */
  attributes: ReadonlyMap<string, KnownAttribute>;
  segments: ReadonlySet<string>;
  decisions: ReadonlyMap<string, DecisionType>;
  /** With the type that all of an experiment's variants share, or else `json`. */
  experiments: ReadonlyMap<string, DecisionType>;
  /** The attributes that hold unit ids, which are read as text. */
  units: ReadonlySet<string>;
  /** The paths that are never missing. */
  required: ReadonlySet<string>;
  timeZone: string;
}
