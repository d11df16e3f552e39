import type { Config, ExperimentConfig } from '#evaluator';
import type { Manifest } from '../manifest.js';
import { about, invalidInput } from '../validate.js';
import { boundariesOf } from './allocations.js';
import { type Experiment, slotsOf, withDefaults } from './definition.js';
import { revise } from './life-cycle.js';

export function compileExperiments(experiments: readonly Experiment[]): Config {
  return {
    format: 1,
    decisions: [],
    segments: [],
    experiments: experiments.map(compile).sort((a, b) => (a.key < b.key ? -1 : 1)),
  };
}

/** What an empty environment would serve once the manifest was applied to it. */
export function compileManifest({ experiments }: Manifest): Config {
  // The compiled form holds no times.
  const now = new Date(0).toISOString();
  return compileExperiments(
    experiments.map(({ salt, run, allocations, ...input }, at) => {
      try {
        if (!salt)
          throw invalidInput([
            { path: ['salt'], message: 'Give a salt, or use a file from "liftgate export"' },
          ]);
        return revise(undefined, {
          definition: withDefaults(input, { salt, status: 'draft' }),
          run,
          allocations,
          now,
        });
      } catch (error) {
        throw about(`experiment "${input.key}"`, `experiments.${at}`, error);
      }
    }),
  );
}

function compile(experiment: Experiment): ExperimentConfig {
  const { key, version, status, unit, salt, variants, control, chosen, forced, runs } = experiment;
  const run = runs.at(-1);
  const openSlots = slotsOf(experiment.traffic);
  return {
    key,
    version,
    status,
    public: experiment.public,
    unit,
    audience: null,
    salt,
    run: run?.number ?? 0,
    variants: variants.map(({ key, value }) => ({ key, value })),
    control,
    chosen,
    forced,
    allocations: (run?.allocations ?? [])
      .map(({ id, from, to, weights }) => ({
        id,
        from,
        to: Math.min(to, openSlots),
        boundaries: boundariesOf(weights),
      }))
      .filter(({ from, to }) => from < to),
  };
}
