import { z } from 'zod';
import type { Config, Outcome } from '#evaluator';
import { explainOutcome } from '../language/index.js';

export const answerSchema = z
  .object({
    value: z.unknown(),
    variant: z.string().nullable(),
    reason: z.enum(['SPLIT', 'TARGETING_MATCH', 'DEFAULT', 'STATIC', 'DISABLED', 'ERROR']),
    code: z.string().optional(),
    version: z.int().nullable(),
  })
  .meta({ id: 'Answer' });

export const explanationSchema = z
  .object({
    answer: answerSchema,
    branches: z.array(z.int()).describe('Those that matched, counted from 0.'),
    trace: z.unknown().describe('As `/v1/decide` gives it.'),
    lines: z.array(z.string()).describe('The trace in words.'),
  })
  .meta({ id: 'Explanation' });

export type Explanation = z.output<typeof explanationSchema>;

export function explain(config: Config, key: string, outcome: Outcome): Explanation {
  const { answer, branches, trace } = outcome;
  return {
    answer: answerSchema.parse(answer),
    branches: [...branches],
    trace,
    lines: explainOutcome(config, key, outcome),
  };
}
