import { z } from 'zod';
import { boardSchema, tileSchema } from '../../../core/board/definition.js';
import { reportSchema } from '../../../core/report/schema.js';
import { keySchema, lineSchema } from '../../../core/text.js';
import { answerSchema } from '../../explore/index.js';
import { readerSchema } from '../boards.schemas.js';

const targetSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('board'), board: keySchema }),
  z.strictObject({ kind: z.literal('tile'), board: keySchema, tile: keySchema }),
  z.strictObject({ kind: z.literal('experiment'), experiment: keySchema }),
]);

const termsSchema = z.strictObject({
  name: lineSchema.describe('Whom or what it is for. Its viewers never see this.'),
  viewer: readerSchema,
  expiresAt: z.iso.datetime({ offset: true }).nullable().default(null),
});

export const newLinkSchema = termsSchema.extend({
  target: targetSchema,
  signed: z
    .boolean()
    .default(false)
    .describe('It has no secret, and opens only with a token that your backend has signed.'),
});

export const linkEditSchema = z
  .strictObject({
    name: lineSchema,
    viewer: readerSchema.unwrap(),
    expiresAt: termsSchema.shape.expiresAt.unwrap(),
  })
  .partial();

export const linkViewSchema = z
  .object({
    id: z.string(),
    ...newLinkSchema.shape,
    viewer: readerSchema.unwrap(),
    createdAt: z.iso.datetime(),
  })
  .meta({ id: 'Link' });

export const createdLinkSchema = z.object({
  ...linkViewSchema.shape,
  token: z
    .string()
    .nullable()
    .describe('Opens `/embed#TOKEN`. It is shown only now. Null for a signed link.'),
});

const { name, description, rangeFilter } = boardSchema.shape;

/** Everything that a link's viewer is sent passes through one of these two, which drop what they do not name. */
export const sharedSchema = z.object({
  timeZone: z.string(),
  board: z
    .object({
      name: name.nullable().describe('Null for the link to one tile.'),
      description,
      rangeFilter,
      filters: z.array(z.object({ key: z.string(), label: z.string() })),
      tiles: z.array(z.object(tileSchema.omit({ pipeline: true }).shape)),
    })
    .optional(),
  experiment: z
    .object({
      name: z.string(),
      result: reportSchema
        .extend({ health: reportSchema.shape.health.pick({ ok: true }), asOf: z.iso.datetime() })
        .nullable()
        .describe('Of its latest run. Null while it is a draft.'),
    })
    .optional(),
});

export const sharedAnswerSchema = answerSchema.pick({
  columns: true,
  rows: true,
  truncated: true,
  notices: true,
  period: true,
});

export type Target = z.output<typeof targetSchema>;
export type LinkTerms = z.output<typeof termsSchema>;
export type NewLink = z.output<typeof newLinkSchema>;
export type LinkEdit = z.output<typeof linkEditSchema>;
export type LinkView = z.output<typeof linkViewSchema>;
export type CreatedLink = z.output<typeof createdLinkSchema>;
export type Shared = z.output<typeof sharedSchema>;
export type SharedAnswer = z.output<typeof sharedAnswerSchema>;
