import { z } from 'zod';
import { SLOTS } from '#evaluator';
import { computedSchema } from '../audience/definition.js';
import { datasetSchema } from '../dataset/definition.js';
import { newDecisionSchema } from '../decision/content.js';
import { attributeSchema } from '../rulebook/attribute.js';
import { segmentSchema } from '../segment/definition.js';
import { newExperimentSchema, weightSchema } from '../experiment/definition.js';
import { type Metric, metricSchema } from '../metric/definition.js';

const basedOn = z
  .string()
  .optional()
  .describe(
    'Written by `export`. It lets `apply` tell that the file already holds the changes made elsewhere.',
  );

const slot = z.int().min(0).max(SLOTS);

const metricEntrySchema = z.discriminatedUnion(
  'kind',
  metricSchema.options.map((kind) => kind.extend({ basedOn })) as unknown as [z.ZodObject],
) as unknown as z.ZodType<MetricEntry>;

const experimentEntrySchema = newExperimentSchema.extend({
  run: z.int().min(1).max(1e6).optional().describe('Raise it to restart the experiment.'),
  allocations: z
    .array(z.strictObject({ from: slot, to: slot, weights: z.array(weightSchema).max(100) }))
    .max(100_000)
    .optional()
    .describe('Written by `export`: the slots opened so far, each range with its weights.'),
  layerSlots: z
    .array(z.strictObject({ from: slot, to: slot }))
    .max(1000)
    .optional()
    .describe('Written by `export`: the slots of its layer that it owns.'),
  basedOn,
});

const datasetEntrySchema = datasetSchema.extend({ basedOn });

const attributeEntrySchema = attributeSchema.extend({ basedOn });

const computedEntrySchema = computedSchema.extend({ basedOn });

const segmentEntrySchema = segmentSchema.extend({ basedOn });

const decisionEntrySchema = newDecisionSchema.extend({
  enabled: z.boolean().optional().describe('The off switch. Left out, it stays as it is.'),
  basedOn,
});

function listOf<Entry extends z.ZodType<{ key: string }>>(entry: Entry): z.ZodType<z.output<Entry>[]> {
  return (
    z
      .array(entry)
      .max(10_000)
      .superRefine((entries, context) => {
        const seen = new Set<string>();
        for (const [at, { key }] of entries.entries()) {
          if (seen.has(key))
            context.addIssue({ code: 'custom', path: [at, 'key'], message: `"${key}" is defined twice` });
          seen.add(key);
        }
      })
      .nullish()
      // A section whose entries are all commented out reads as null.
      .transform((entries) => entries ?? [])
  );
}

/** Configuration as a file: what `apply` and `compile` read and `export` writes. */
export const manifestSchema = z.strictObject({
  datasets: listOf(datasetEntrySchema),
  metrics: listOf(metricEntrySchema),
  attributes: listOf(attributeEntrySchema),
  computed: listOf(computedEntrySchema),
  segments: listOf(segmentEntrySchema),
  experiments: listOf(experimentEntrySchema),
  decisions: listOf(decisionEntrySchema),
});

export const exportedSchema = z.object({
  datasets: z.array(datasetEntrySchema),
  metrics: z.array(metricEntrySchema),
  attributes: z.array(attributeEntrySchema),
  computed: z.array(computedEntrySchema),
  segments: z.array(segmentEntrySchema),
  experiments: z.array(experimentEntrySchema),
  decisions: z.array(decisionEntrySchema),
});

export type Manifest = z.output<typeof manifestSchema>;
export type MetricEntry = Metric & { basedOn?: string | undefined };
export type SegmentEntry = z.output<typeof segmentEntrySchema>;
export type DecisionEntry = z.output<typeof decisionEntrySchema>;
export type ExperimentEntry = z.output<typeof experimentEntrySchema>;
