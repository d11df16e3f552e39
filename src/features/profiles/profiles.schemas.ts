import { z } from 'zod';
import { type Json, unitId } from '#evaluator';
import { attributeTypeSchema } from '../../core/language/scope.js';
import { keySchema } from '../../core/text.js';
import { typedUploadQuerySchema } from '../imports/index.js';
import { profileLimits, tooDeep, tooLarge } from './store/limits.js';

const attributesSchema = z
  .record(z.string(), z.unknown() as z.ZodType<Json, unknown>)
  .superRefine((attributes, context) => {
    const fault = tooDeep(attributes) ?? tooLarge(attributes);
    if (fault) context.addIssue(fault);
  })
  .describe('What rules read as `profile.*`. Null removes an attribute.');

const unitSchema = keySchema.default('userId').describe('The context attribute that holds the id.');

export const idSchema = z.string().min(1).max(profileLimits.idCharacters);

export const profileEditSchema = z.strictObject({ attributes: attributesSchema });

export const profileBatchSchema = z.strictObject({
  profiles: z
    .array(
      z.strictObject({
        unit: unitSchema,
        id: z.preprocess((id) => unitId(id) ?? id, idSchema),
        attributes: attributesSchema.nullable(),
        replace: z.boolean().default(false),
      }),
    )
    .max(1000),
});

export const profileImportSchema = typedUploadQuerySchema.extend({
  unit: unitSchema,
});

export const profileViewSchema = z
  .object({
    unit: z.string(),
    id: z.string(),
    attributes: z.record(z.string(), z.unknown()),
    updatedAt: z.iso.datetime(),
  })
  .meta({ id: 'Profile' });

export const profilesViewSchema = z
  .object({
    units: z.array(z.object({ unit: z.string(), count: z.int() })),
    attributes: z.array(z.object({ path: z.string(), type: attributeTypeSchema })),
  })
  .meta({ id: 'Profiles' });

export type ProfileEdit = z.output<typeof profileEditSchema>;
export type ProfileImport = z.output<typeof profileImportSchema>;
export type ProfileView = z.output<typeof profileViewSchema>;
export type ProfilesView = z.output<typeof profilesViewSchema>;
