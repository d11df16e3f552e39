import { z } from 'zod';

export const applyOptionsSchema = z.object({
  dryRun: z.stringbool().default(false).describe('Check it and list what would change, changing nothing.'),
  force: z
    .stringbool()
    .default(false)
    .describe('Overwrite changes made elsewhere, resume paused experiments and switch decisions back on.'),
});

const outcomeSchema = z.object({
  kind: z.enum(['dataset', 'metric', 'attribute', 'computed', 'segment', 'experiment', 'decision']),
  key: z.string(),
  action: z.enum(['created', 'updated', 'unchanged']),
  fields: z.array(z.string()).describe('What an update changes.'),
  warnings: z.array(z.string()).optional(),
});

export const appliedSchema = z.object({ dryRun: z.boolean(), changes: z.array(outcomeSchema) });

export type ApplyOptions = z.output<typeof applyOptionsSchema>;
export type Outcome = z.output<typeof outcomeSchema>;
export type ApplyResult = z.output<typeof appliedSchema>;
