import { z } from 'zod';
import { answerSchema, explanationSchema } from '../../core/decision/explanation.js';
import { inputValuesSchema } from '../../core/log/inputs.js';
import { keySchema, paragraphSchema } from '../../core/text.js';
import { numberParameter } from '../decisions/index.js';

export const logQuerySchema = z.object({
  version: numberParameter.optional().describe('Whose hits are counted. By default, the live one.'),
});

export const logSchema = z
  .object({
    version: z.int(),
    calls: z.int().describe('Every call that the server answered with this version, sampled or not.'),
    branches: z
      .array(z.object({ branch: z.int().describe('Counted from 0.'), hits: z.int() }))
      .describe('Those that were hit.'),
    defaults: z.int().describe('Calls that no branch matched.'),
    errors: z.int(),
    samples: z
      .array(
        answerSchema.pick({ reason: true, code: true }).extend({
          at: z.iso.datetime(),
          version: z.int(),
          value: z.unknown().optional().describe('Left out for an error, and where an input is masked.'),
          branches: z.array(z.int()),
          inputs: inputValuesSchema,
        }),
      )
      .describe('The newest, of any version.'),
  })
  .meta({ id: 'DecisionLog' });

export const callQuerySchema = z.object({
  decision: keySchema.optional(),
  unit: paragraphSchema.optional().describe("The unit's id."),
  before: keySchema.optional().describe("A call's id, to page back."),
});

export const listedCallSchema = z
  .object({
    id: z.string(),
    decision: z.string(),
    at: z.iso.datetime(),
    unit: z.string().nullable(),
    answer: answerSchema,
  })
  .meta({ id: 'ListedCall' });

export const replayedCallSchema = z
  .object({
    ...listedCallSchema.shape,
    inputs: inputValuesSchema,
    profiles: z.array(
      z.object({
        unit: z.string(),
        updatedAt: z.iso.datetime().nullable().describe('Null if there was none.'),
      }),
    ),
    replay: explanationSchema,
    reproduced: z.boolean().describe('Whether the replay gives the value that was served.'),
  })
  .meta({ id: 'ReplayedCall' });

export type LogQuery = z.output<typeof logQuerySchema>;
export type LogView = z.output<typeof logSchema>;
export type CallQuery = z.output<typeof callQuerySchema>;
export type ListedCall = z.output<typeof listedCallSchema>;
export type ReplayedCall = z.output<typeof replayedCallSchema>;
