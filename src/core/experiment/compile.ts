import { type AllocationConfig, type ExperimentConfig, SLOTS } from '#evaluator';
import type { Book } from '../rulebook/book.js';
import { compileCondition } from '../rulebook/condition.js';
import type { Compiled } from '../rulebook/listing.js';
import { boundariesOf } from './allocations.js';
import type { Experiment } from './definition.js';
import { checkHoldouts } from './holdouts.js';
import { within } from './layers.js';
import type { Allocation, Run } from './run.js';
import { slotsOf } from './traffic.js';

/** How long an answer that was drawn by replaced weights may take to be shown, and still be stored. */
const IN_FLIGHT_MS = 3_600_000;

function openParts(run: Run, { id, from, to, weights }: Allocation, openSlots: number): AllocationConfig[] {
  const boundaries = boundariesOf(weights);
  const owned = run.layerSlots ?? [{ from: 0, to: SLOTS }];
  const spans = within(owned, { from, to: Math.min(to, openSlots) });
  if (!run.holdout) return spans.map((span) => ({ id, ...span, boundaries }));
  // A holdout divides units by their slot.
  return [
    { id, from: 0, to: boundaries[0]!, boundaries: [SLOTS, SLOTS] },
    { id, from: boundaries[0]!, to: SLOTS, boundaries: [0, SLOTS] },
  ];
}

function assignmentOf(run: Run, openSlots: number): Pick<ExperimentConfig, 'allocations' | 'sticky'> {
  const open = (allocation: Allocation): AllocationConfig[] => openParts(run, allocation, openSlots);
  if (!run.sticky) return { allocations: run.allocations.flatMap(open) };
  const opened = run.allocations.map(({ openedAt }) => Date.parse(openedAt));
  const replaced = run.allocations.slice(0, -1).flatMap((allocation, at) => {
    const until = opened[at + 1]! + IN_FLIGHT_MS;
    return until > opened.at(-1)! ? [{ until, allocations: open(allocation) }] : [];
  });
  return { allocations: run.allocations.slice(-1).flatMap(open), sticky: { replaced: replaced.reverse() } };
}

export function compileExperiment(experiment: Experiment, book: Book): Compiled {
  const { key, version, status, unit, salt, variants, control, chosen, forced, runs } = experiment;
  const { layer, holdout, heldOutBy, switchback } = experiment;
  const run = runs.at(-1);
  checkHoldouts(experiment, book);
  const config: ExperimentConfig = {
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
    // A block has many contexts, and the first of them says nothing of it.
    dimensions: switchback ? [] : experiment.dimensions,
    ...(run ? assignmentOf(run, slotsOf(experiment.traffic)) : { allocations: [] }),
    ...(layer && { layer: { key: layer, salt: `layer:${layer}`, slots: run?.layerSlots ?? [] } }),
    ...(holdout && { holdout }),
    ...(heldOutBy.length > 0 && { heldOutBy }),
    ...(switchback && { switchback: { blockMinutes: switchback.blockMinutes, region: switchback.region } }),
  };
  return { kind: 'experiment', config };
}
