import { z } from 'zod';

export const previewLinksSchema = z
  .object({
    expiresAt: z.iso.datetime(),
    tokens: z
      .array(z.object({ variant: z.string(), token: z.string() }))
      .describe(
        'Each goes in the query parameter `liftgate-preview`. Empty if no public answer comes from the experiment.',
      ),
  })
  .meta({ id: 'PreviewLinks' });

export type PreviewLinks = z.output<typeof previewLinksSchema>;
