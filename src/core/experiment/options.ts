import { z } from 'zod';
import { keySchema } from '../text.js';
import { rampSchema } from './ramp.js';

export const guardrailSchema = z.strictObject({
  metric: keySchema,
  margin: z.number().min(0).nullable().describe('The harm that is tolerated, in percent of the control.'),
});

export const switchbackSchema = z.strictObject({
  blockMinutes: z.int().min(1).max(20_160).describe('How long everyone keeps one variant.'),
  washoutMinutes: z.int().min(0).describe('Events this early in a block are left out.'),
  region: keySchema.nullable().describe('The attribute that names a region, if regions switch separately.'),
});

const banditSchema = z.strictObject({
  floor: z
    .number()
    .min(1, 'Give 1 or more, so that every variant is still measured')
    .optional()
    .describe('The least share of a variant, in percent. By default, a fifth of an even share.'),
  hours: z.number().positive().max(8760).optional().describe('The time between updates. By default, 24.'),
});

/** The fields that a plain A/B test leaves as they are. */
export const optionsSchema = z.strictObject({
  guardrails: z.array(guardrailSchema).max(50).describe('Metrics that must not be harmed.'),
  exploratory: z.array(keySchema).max(50).describe('Metrics that are shown, and decide nothing.'),
  varianceReduction: z.boolean().describe("Whether results are adjusted for each unit's history."),
  dimensions: z
    .array(keySchema)
    .max(20)
    .describe('The context attributes that exposures carry, for breakdowns.'),
  pauseOnHarm: z.boolean().describe('Whether it pauses itself when a guardrail is harmed.'),
  ramp: rampSchema,
  bandit: banditSchema
    .nullable()
    .describe('Moves the weights towards the variant that leads on the first goal.'),
  sticky: z.boolean().describe('Whether a unit keeps the variant that it was first exposed to.'),
  layer: keySchema.nullable().describe('Experiments in one layer share no unit.'),
  holdout: z.boolean().describe('Whether it is a holdout, whose control is kept out of other experiments.'),
  heldOutBy: z.array(keySchema).max(10).describe('The holdouts whose held-out units stay out of it.'),
  switchback: switchbackSchema.nullable().describe('Randomises blocks of time instead of units.'),
});

export type Options = z.output<typeof optionsSchema>;
export type Guardrail = z.output<typeof guardrailSchema>;
export type Switchback = z.output<typeof switchbackSchema>;

export const defaultOptions: Options = {
  guardrails: [],
  exploratory: [],
  varianceReduction: true,
  dimensions: ['country', 'platform', 'device', 'browser', 'plan'],
  pauseOnHarm: false,
  ramp: [],
  bandit: null,
  sticky: false,
  layer: null,
  holdout: false,
  heldOutBy: [],
  switchback: null,
};

/** The options that may be written more briefly than they are stored. */
export const briefOptions = {
  guardrails: z
    .array(
      z.union(
        [keySchema, guardrailSchema.partial({ margin: true })],
        "Give a metric's key, or one with a margin in percent, such as { metric: revenue, margin: 2 }",
      ),
    )
    .max(50),
  switchback: switchbackSchema.partial({ washoutMinutes: true, region: true }).nullable(),
};

const inputSchema = optionsSchema.extend(briefOptions).partial();

export function optionsOf(input: z.output<typeof inputSchema>): Options {
  const { guardrails = [], switchback } = input;
  const given = inputSchema.keyof().options.map((field) => [field, input[field] ?? defaultOptions[field]]);
  return {
    ...(Object.fromEntries(given) as Options),
    guardrails: guardrails.map((entry) =>
      typeof entry === 'string'
        ? { metric: entry, margin: null }
        : { metric: entry.metric, margin: entry.margin ?? null },
    ),
    switchback: switchback
      ? {
          blockMinutes: switchback.blockMinutes,
          washoutMinutes: switchback.washoutMinutes ?? 0,
          region: switchback.region ?? null,
        }
      : null,
  };
}

/** As a file states it: without the options that have their default. */
export function stated<Whole extends Options>(whole: Whole): Omit<Whole, keyof Options> & Partial<Options> {
  const fields = Object.entries(whole).filter(
    ([field, value]) =>
      !(field in defaultOptions) ||
      JSON.stringify(value) !== JSON.stringify(Reflect.get(defaultOptions, field)),
  );
  return Object.fromEntries(fields) as Whole;
}

/** A bandit moves its weights, so it needs stored assignments too. */
export function isSticky({ sticky, bandit }: Pick<Options, 'sticky' | 'bandit'>): boolean {
  return sticky || bandit !== null;
}
