import { z } from 'zod';

export const diagnosticSchema = z.object({
  severity: z.enum(['error', 'warning']),
  code: z.string().describe('Stable, such as `type-mismatch`.'),
  message: z.string().describe('What is wrong and what to do.'),
  from: z.int().describe('An offset into the text, in UTF-16 code units.'),
  to: z.int(),
  line: z.int().describe('Counted from 1, as is the column.'),
  column: z.int(),
  replacement: z.string().optional().describe('Text that mends it, put between `from` and `to`.'),
});

export type Diagnostic = z.output<typeof diagnosticSchema>;
