import { z } from 'zod';
import { keySchema, lineSchema, paragraphSchema, ruleTextSchema } from '../text.js';
import { invalidInput } from '../validate.js';
import { valueSchema } from '../value.js';
import { briefOptions, optionsOf, optionsSchema } from './options.js';
import { planSchema, runSchema } from './run.js';
import { trafficSchema } from './traffic.js';

export const statusSchema = z.enum(['draft', 'running', 'paused', 'stopped']);

export const weightSchema = z.number().min(0).max(1e9);

const variantSchema = z.strictObject({
  key: lineSchema,
  weight: weightSchema,
  value: valueSchema.describe('Any JSON. By default, the key.'),
});

/** What people decide about an experiment, with every default filled in. */
export const definitionSchema = z.strictObject({
  key: keySchema,
  name: lineSchema.nullable(),
  hypothesis: paragraphSchema.nullable(),
  status: statusSchema,
  public: z.boolean().describe('Whether client keys may ask for it.'),
  unit: keySchema.describe('The context attribute that holds the id of the unit.'),
  audience: ruleTextSchema
    .nullable()
    .describe('A condition. Units for which it does not hold get the control.'),
  salt: lineSchema,
  traffic: trafficSchema,
  variants: z.array(variantSchema),
  control: lineSchema,
  chosen: lineSchema.nullable().describe('The variant that everyone gets once it is stopped.'),
  forced: z
    .array(z.strictObject({ unit: z.string().min(1).max(1000), variant: lineSchema }))
    .max(1000)
    .describe('Test users, who get a given variant and log no exposure.'),
  goals: z.array(keySchema).max(50).describe('The keys of metrics.'),
  plan: planSchema.nullable(),
  ...optionsSchema.shape,
});

const variantsInput = z
  .array(variantSchema.partial({ weight: true, value: true }))
  .min(2, 'Give two or more variants')
  .max(100);

/** Any of the definition's fields. Those left out stay as they are. */
export const editSchema = definitionSchema
  .omit({ key: true })
  .extend({ variants: variantsInput, ...briefOptions })
  .partial();

export const newExperimentSchema = editSchema.extend({ key: keySchema, variants: variantsInput });

export const experimentSchema = definitionSchema.extend({
  version: z.int().describe('Goes up with every change.'),
  runs: z.array(runSchema).describe('Oldest first. A draft has none.'),
});

export type Status = z.output<typeof statusSchema>;
export type Definition = z.output<typeof definitionSchema>;
export type Edit = z.output<typeof editSchema>;
export type NewExperiment = z.output<typeof newExperimentSchema>;
export type Experiment = z.output<typeof experimentSchema>;

export function definitionOf(experiment: Definition): Definition {
  const fields = definitionSchema.keyof().options;
  return Object.fromEntries(fields.map((field) => [field, experiment[field]])) as Definition;
}

type Kept = Pick<Definition, 'salt' | 'status'> & Partial<Pick<Definition, 'chosen'>>;

/** `kept` has the values that stand, instead of a default, where the input leaves them out. */
export function withDefaults(input: NewExperiment, kept: Kept): Definition {
  if (new Set(input.variants.map(({ weight }) => typeof weight)).size > 1) {
    throw invalidInput([
      { path: ['variants'], message: 'Give every variant a weight, or none for an even split' },
    ]);
  }
  const variants = input.variants.map(({ key, weight = 1, value = key }) => ({ key, weight, value }));
  const control = input.control ?? variants[0]?.key ?? '';
  // When a holdout ends, everyone joins the rest.
  const released = input.holdout ? variants.at(-1)!.key : control;
  const status = input.status ?? kept.status;
  return {
    key: input.key,
    name: input.name ?? null,
    hypothesis: input.hypothesis ?? null,
    status,
    public: input.public ?? false,
    unit: input.unit ?? 'userId',
    audience: input.audience?.trim() || null,
    salt: input.salt ?? kept.salt,
    traffic: input.traffic ?? 100,
    variants,
    control,
    chosen: input.chosen ?? (status === 'stopped' ? (kept.chosen ?? released) : null),
    forced: input.forced ?? [],
    goals: input.goals ?? [],
    plan: input.plan ?? null,
    ...optionsOf(input),
  };
}

/**
 * What an edit leaves out stays as it is, down to a variant's weight and value.
 * The exception is the ramp of a run, which would override traffic that has just been set.
 */
export function withEdit(current: Definition, edit: Edit): Definition {
  const variants = (edit.variants ?? current.variants).map((variant) => ({
    ...current.variants.find(({ key }) => key === variant.key),
    ...variant,
  }));
  const isLive = current.status === 'running' || current.status === 'paused';
  const ramp = isLive && (edit.traffic ?? current.traffic) !== current.traffic ? [] : current.ramp;
  return withDefaults({ ...definitionOf(current), ramp, ...edit, variants }, current);
}
