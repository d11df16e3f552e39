import { type Config, type ExperimentConfig, pathText } from '#evaluator';
import type { Compiled } from './listing.js';

function withoutSensitive(config: ExperimentConfig, sensitive: readonly string[]): ExperimentConfig {
  const dimensions = config.dimensions?.filter((name) => !sensitive.includes(pathText('context', [name])));
  return { ...config, ...(dimensions && { dimensions }) };
}

/** In the order of the keys, so that equal contents give equal bytes. */
export function configOf(entries: readonly Compiled[], sensitive: readonly string[] = []): Config {
  const sorted = entries.toSorted((a, b) => (a.config.key < b.config.key ? -1 : 1));
  return {
    format: 1,
    experiments: sorted.flatMap(({ kind, config }) =>
      kind === 'experiment' ? [withoutSensitive(config, sensitive)] : [],
    ),
    decisions: sorted.flatMap(({ kind, config }) => (kind === 'decision' ? [config] : [])),
    segments: sorted.flatMap(({ kind, config }) => (kind === 'segment' ? [config] : [])),
  };
}
