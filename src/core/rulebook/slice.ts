import type { Config, Needs } from '#evaluator';

/** The part of a configuration on which the answers for `key` depend. */
export function sliceOf(config: Config, key: string, needs: Needs): Config {
  const asked = new Set([key, ...needs.decisions, ...needs.experiments]);
  const segments = new Set(needs.segments);
  return {
    ...config,
    experiments: config.experiments.filter((experiment) => asked.has(experiment.key)),
    decisions: config.decisions.filter((decision) => asked.has(decision.key)),
    segments: config.segments.filter((segment) => segments.has(segment.key)),
  };
}
