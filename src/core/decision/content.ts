import { z } from 'zod';
import { attributeKeySchema } from '../rulebook/attribute.js';

import { tableSchema } from '../table/definition.js';
import { ruleTextSchema, keySchema, lineSchema, paragraphSchema } from '../text.js';
import { attributesSchema, valueSchema } from '../value.js';

export const decisionTypeSchema = z.enum(['boolean', 'number', 'text', 'json']);

/** Everything that an answer depends on, besides the rules. */
export const situationSchema = z.strictObject({
  context: attributesSchema.default({}),
  profile: attributesSchema.optional(),
  now: z.iso.datetime({ offset: true }).optional(),
  segments: z.record(keySchema, z.boolean()).optional().describe('Whether the unit is in these segments.'),
  experiments: z
    .record(keySchema, lineSchema.nullable())
    .optional()
    .describe('The variant that the unit has in these experiments, or null if it is not enrolled.'),
});

const exampleSchema = situationSchema.extend({ name: lineSchema.optional(), expect: valueSchema });

/** What a draft changes and a version keeps. */
const fields = z.strictObject({
  name: lineSchema.nullable(),
  description: paragraphSchema.nullable(),
  type: decisionTypeSchema.nullable().describe('By default, the type of its results.'),
  public: z.boolean().describe('Whether client keys may ask for it.'),
  unit: keySchema.describe('The context attribute whose id `rollout` hashes and whose profile is read.'),
  salt: lineSchema.nullable().describe('For `rollout`. By default, the key.'),
  rules: ruleTextSchema.nullable(),
  table: tableSchema.nullable().describe('Instead of `rules`.'),
  required: z.array(attributeKeySchema).max(100).describe('Attributes without which the answer is an error.'),
  maxProfileAge: z
    .int()
    .min(1)
    .max(1e9)
    .nullable()
    .describe('In seconds. An older profile, or none, is an error.'),
  audited: z.boolean().describe('Store every call before answering it.'),
  offValue: valueSchema.describe("Served while it is switched off. By default, the caller's fallback."),
  examples: z.array(exampleSchema).max(1000).describe('They must pass before it is published.'),
});

export const contentSchema = fields.meta({ id: 'DecisionContent' });

/** Any of the content's fields. Those left out stay as they are. */
export const editSchema = fields.partial();

export const newDecisionSchema = z.strictObject({ key: keySchema, ...editSchema.shape });

export type Situation = z.output<typeof situationSchema>;
export type Content = z.output<typeof contentSchema>;
export type Edit = z.output<typeof editSchema>;
export type Field = keyof Content;

export const contentFields = fields.keyof().options;

export const blankContent: Content = {
  name: null,
  description: null,
  type: null,
  public: false,
  unit: 'userId',
  salt: null,
  rules: null,
  table: null,
  required: [],
  maxProfileAge: null,
  audited: false,
  offValue: null,
  examples: [],
};

/** Rules replace a table, and a table replaces rules. */
export function withEdit(content: Content, edit: Edit): Content {
  const base = edit.rules || edit.table ? { ...content, rules: null, table: null } : content;
  return Object.fromEntries(
    contentFields.map((field) => [field, edit[field] === undefined ? base[field] : edit[field]]),
  ) as Content;
}
