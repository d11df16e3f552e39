import {
  type Config,
  createEvaluator,
  type Evaluator,
  type ExperimentConfig,
  type Given,
  type Outcome,
} from '#evaluator';
import { notFound } from '../refusal.js';
import type { Situation } from './content.js';

function pinned(experiment: ExperimentConfig, variant: string | null | undefined): ExperimentConfig {
  if (variant === undefined) return experiment;
  if (variant === null) return { ...experiment, status: 'paused' };
  const keys = experiment.variants.map(({ key }) => key);
  if (!keys.includes(variant)) throw notFound('variant', variant, keys);
  return { ...experiment, status: 'stopped', chosen: variant, audience: null, heldOutBy: [] };
}

function withPins(config: Config, { segments = {}, experiments = {} }: Situation): Config {
  const memberships = new Map(Object.entries(segments));
  const variants = new Map(Object.entries(experiments));
  return {
    ...config,
    experiments: config.experiments.map((experiment) => pinned(experiment, variants.get(experiment.key))),
    segments: config.segments.map((segment) => {
      const value = memberships.get(segment.key);
      return value === undefined ? segment : { ...segment, rule: { op: 'value', value } };
    }),
  };
}

/** Answers made-up situations through the evaluator that serves, logging nothing. */
export class Trial {
  private readonly evaluator: Evaluator;

  /** `stored` supplies what a situation does not. */
  constructor(
    private readonly config: Config,
    private readonly stored: Given = {},
  ) {
    this.evaluator = createEvaluator(config);
  }

  run(key: string, situation: Situation): Outcome {
    const { context, profile, segments, experiments } = situation;
    const now = situation.now ? Date.parse(situation.now) : Date.now();
    const evaluator =
      segments || experiments ? createEvaluator(withPins(this.config, situation)) : this.evaluator;
    return evaluator.evaluate(key, context, null, {
      assigned: () => undefined,
      ...this.stored,
      ...(profile && { profile: () => ({ attributes: profile, updatedAt: now }) }),
      now,
      trace: true,
    });
  }
}
