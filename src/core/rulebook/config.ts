import type { Config } from '#evaluator';
import type { Compiled } from './listing.js';

/** In the order of the keys, so that equal contents give equal bytes. */
export function configOf(entries: readonly Compiled[]): Config {
  const sorted = entries.toSorted((a, b) => (a.config.key < b.config.key ? -1 : 1));
  return {
    format: 1,
    experiments: sorted.flatMap(({ kind, config }) => (kind === 'experiment' ? [config] : [])),
    decisions: sorted.flatMap(({ kind, config }) => (kind === 'decision' ? [config] : [])),
    segments: sorted.flatMap(({ kind, config }) => (kind === 'segment' ? [config] : [])),
  };
}
