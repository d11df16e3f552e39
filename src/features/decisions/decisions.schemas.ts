import { z } from 'zod';
import {
  contentSchema,
  decisionTypeSchema,
  editSchema,
  newDecisionSchema,
} from '../../core/decision/content.js';
import { differenceSchema } from '../../core/decision/diff.js';
import { referenceSchema } from '../../core/rulebook/listing.js';
import { keySchema, paragraphSchema } from '../../core/text.js';

const number = z
  .int('Give a whole number')
  .min(0)
  .max(2 ** 31 - 1);
const note = paragraphSchema.nullish().describe('Why it changes, for the history.');
const seenRevision = number
  .optional()
  .describe("The draft's revision that was seen. The request is refused if there is a newer one.");

export const numberParameter = z.coerce.number('Give a whole number').pipe(number);

export const creationSchema = newDecisionSchema.extend({
  publish: z.boolean().optional().describe('Publish it at once, instead of keeping it as a draft.'),
  note,
});

export const changeSchema = editSchema.extend({
  version: number.optional().describe('The version that was edited. What was published since then is kept.'),
  note,
});

export const switchSchema = z.strictObject({ enabled: z.boolean() });

export const rollbackSchema = z.strictObject({
  to: number.min(1),
  version: number
    .optional()
    .describe('The live version that was seen. The request is refused if there is a newer one.'),
  note,
});

export const promotionSchema = z.strictObject({
  to: keySchema.describe('The environment that gets it.'),
  publish: creationSchema.shape.publish,
});

export const draftEditSchema = editSchema.extend({
  revision: seenRevision,
  version: number.optional().describe('The live version that the draft was seen on top of.'),
  overrule: z.boolean().optional().describe('Keep the draft wherever it conflicts with that version.'),
  note,
});

export const publicationSchema = z
  .strictObject({
    revision: seenRevision,
    at: z.iso
      .datetime({ offset: true, error: 'Give a time with its offset, such as 2030-03-01T09:00:00+01:00' })
      .optional()
      .describe('Publish it then instead of now.'),
    note,
  })
  .default({});

export const historyQuerySchema = z.object({
  before: numberParameter.optional().describe('A version, to page back.'),
});

const summarySchema = z.object({
  name: z.string().nullable(),
  type: decisionTypeSchema.nullable(),
  form: z.enum(['rules', 'table']),
  public: z.boolean(),
  audited: z.boolean(),
  publishedAt: z.iso.datetime().nullable(),
});

export const listedSchema = summarySchema
  .extend({ key: z.string(), enabled: z.boolean(), version: z.int().describe('0 until it is published.') })
  .meta({ id: 'ListedDecision' });

const authored = { note: z.string().nullable(), author: z.string(), at: z.iso.datetime() };

export const listedVersionSchema = z
  .object({ version: z.int(), fields: z.array(z.string()).describe('What it changed.'), ...authored })
  .meta({ id: 'ListedVersion' });

export const versionSchema = z
  .object({ ...listedVersionSchema.shape, content: contentSchema, differences: z.array(differenceSchema) })
  .meta({ id: 'Version' });

const listedDraftSchema = z.object({
  id: z.int(),
  base: z.int().describe('The version that it began from.'),
  revision: z.int(),
  publishAt: z.iso.datetime().nullable(),
  failure: z.string().nullable().describe('Why its scheduled publishing was refused.'),
  ...authored,
});

export const draftSchema = listedDraftSchema
  .extend({
    content: contentSchema.describe(
      'What publishing it would make live: its changes on top of the live version.',
    ),
    live: z.int().describe('The live version.'),
    differences: z.array(differenceSchema).describe('Against the live version.'),
    conflicts: z
      .array(listedVersionSchema)
      .describe('Later versions that changed the same fields differently.'),
  })
  .meta({ id: 'Draft' });

export const decisionSchema = z
  .object({
    ...listedSchema.shape,
    live: contentSchema.nullable(),
    drafts: z.array(listedDraftSchema),
    usedBy: z.array(referenceSchema),
  })
  .meta({ id: 'Decision' });

export type Creation = z.output<typeof creationSchema>;
export type ChangeRequest = z.output<typeof changeSchema>;
export type Switch = z.output<typeof switchSchema>;
export type Rollback = z.output<typeof rollbackSchema>;
export type Promotion = z.output<typeof promotionSchema>;
export type DraftEdit = z.output<typeof draftEditSchema>;
export type Publication = z.output<typeof publicationSchema>;
export type HistoryQuery = z.output<typeof historyQuerySchema>;
export type Summary = z.output<typeof summarySchema>;
export type ListedDecision = z.output<typeof listedSchema>;
export type ListedVersion = z.output<typeof listedVersionSchema>;
export type VersionView = z.output<typeof versionSchema>;
export type ListedDraft = z.output<typeof listedDraftSchema>;
export type DraftView = z.output<typeof draftSchema>;
export type DecisionView = z.output<typeof decisionSchema>;
