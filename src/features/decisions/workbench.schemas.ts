import { z } from 'zod';
import { findingSchema } from '../../core/coverage/index.js';
import { decisionTypeSchema, editSchema, situationSchema } from '../../core/decision/content.js';
import { exampleResultSchema } from '../../core/decision/examples.js';
import { diagnosticSchema } from '../../core/language/diagnostic.js';
import { tableSchema } from '../../core/table/definition.js';
import { tableDiagnosticSchema } from '../../core/table/index.js';
import { numberParameter } from './decisions.schemas.js';

/** Content that need not be saved. */
export const proposalSchema = editSchema.extend({
  draft: numberParameter
    .optional()
    .describe('The draft that these fields change. By default, they change the live version.'),
});

export const trialSchema = proposalSchema.extend({ situation: situationSchema });

const faults = z.array(z.object({ path: z.string(), message: z.string() }));

export const checkSchema = z
  .object({
    type: decisionTypeSchema.nullable().describe('Null when the rules do not compile.'),
    diagnostics: z.array(diagnosticSchema.extend({ cell: tableDiagnosticSchema.shape.cell.optional() })),
    findings: z.array(findingSchema),
    complete: z.boolean().describe('Whether every row or branch could be checked for overlaps and gaps.'),
    examples: z.array(exampleResultSchema),
    faults: faults.describe('What forbids publishing it.'),
    warnings: faults,
  })
  .meta({ id: 'Check' });

export const conversionSchema = z.strictObject({
  format: z.enum(['csv', 'json-rules-engine']),
  text: z.string().describe("The file's text."),
  hit: tableSchema.shape.hit.optional().describe('For CSV.'),
});

export const convertedSchema = z.object({ rules: z.string().optional(), table: tableSchema.optional() });

export const csvSchema = z.object({ csv: z.string() });

export type Proposal = z.output<typeof proposalSchema>;
export type TrialRequest = z.output<typeof trialSchema>;
export type Check = z.output<typeof checkSchema>;
export type Conversion = z.output<typeof conversionSchema>;
export type Converted = z.output<typeof convertedSchema>;
export type Csv = z.output<typeof csvSchema>;
