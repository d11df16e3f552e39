import type { Book } from '../rulebook/book.js';
import { compileCondition } from '../rulebook/condition.js';
import type { Compiled } from '../rulebook/listing.js';
import { boundariesOf } from './allocations.js';
import type { Experiment } from './definition.js';
import { slotsOf } from './traffic.js';

export function compileExperiment(experiment: Experiment, book: Book): Compiled {
  const { key, version, status, unit, salt, variants, control, chosen, forced, runs } = experiment;
  const run = runs.at(-1);
  const openSlots = slotsOf(experiment.traffic);
  const config = {
    key,
    version,
    status,
    public: experiment.public,
    unit,
    audience: compileCondition('audience', experiment.audience, book.scopeFor(unit)),
    salt,
    run: run?.number ?? 0,
    variants: variants.map(({ key, value }) => ({ key, value })),
    control,
    chosen,
    forced,
    dimensions: experiment.dimensions,
    allocations: (run?.allocations ?? [])
      .map(({ id, from, to, weights }) => ({
        id,
        from,
        to: Math.min(to, openSlots),
        boundaries: boundariesOf(weights),
      }))
      .filter(({ from, to }) => from < to),
  };
  return { kind: 'experiment', config };
}
