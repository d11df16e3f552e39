import { z } from 'zod';
import { decisionTypeSchema } from '../decision/content.js';
import { attributeTypeSchema, type Scope } from '../language/scope.js';

const typed = z.array(z.object({ key: z.string(), type: decisionTypeSchema }));

/** A scope as JSON, for editors. */
export const vocabularySchema = z
  .object({
    attributes: z.array(
      z.object({ key: z.string(), type: attributeTypeSchema, source: z.enum(['declared', 'observed']) }),
    ),
    segments: z.array(z.string()),
    decisions: typed,
    experiments: typed,
    timeZone: z.string(),
  })
  .meta({ id: 'Vocabulary' });

export type Vocabulary = z.output<typeof vocabularySchema>;

export function vocabularyOf({ attributes, segments, decisions, experiments, timeZone }: Scope): Vocabulary {
  return {
    attributes: [...attributes].map(([key, attribute]) => ({ key, ...attribute })),
    segments: [...segments],
    decisions: [...decisions].map(([key, type]) => ({ key, type })),
    experiments: [...experiments].map(([key, type]) => ({ key, type })),
    timeZone,
  };
}
