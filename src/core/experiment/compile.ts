import type { Config, ExperimentConfig } from "#evaluator";
import { boundariesOf } from "./allocations.js";
import { type Experiment, slotsOf } from "./definition.js";

export function compileExperiments(experiments: readonly Experiment[]): Config {
  return {
    format: 1,
    experiments: experiments
      .map(compile)
      .sort((a, b) => (a.key < b.key ? -1 : 1)),
  };
}

function compile(experiment: Experiment): ExperimentConfig {
  const {
    key,
    version,
    status,
    unit,
    salt,
    variants,
    control,
    chosen,
    forced,
    runs,
  } = experiment;
  const run = runs.at(-1);
  const openSlots = slotsOf(experiment.traffic);
  return {
    key,
    version,
    status,
    public: experiment.public,
    unit,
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
