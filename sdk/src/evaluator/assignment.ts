import { failure, type Answer, type Code, type Context, type Exposure, type Reason } from './answer.js';
import { SLOT_DRAW, VARIANT_DRAW, draw, unitId } from './bucketing.js';
import type { AllocationConfig } from './config.js';
import { attributesOf } from './dimensions.js';
import type { Json } from './json.js';
import type { Experiment } from './experiment.js';
import { hashText } from './murmur3.js';
import { type Run, stop } from './rules/run.js';
import { blockId } from './switchback.js';
import { fits, valueOf, type Variant } from './variant.js';

function serve(
  { version }: Experiment,
  served: Variant,
  reason: Reason,
  fallback: Json,
  exposures: Answer['exposures'] = [],
): Answer {
  if (!fits(served, fallback)) return failure('TYPE_MISMATCH', fallback, version);
  const variant = reason === 'DEFAULT' || reason === 'DISABLED' ? null : served.key;
  return { value: valueOf(served), variant, reason, version, exposures };
}

function leaveOut(experiment: Experiment, code: Code, fallback: Json): Answer {
  const answer = serve(experiment, experiment.control, 'DEFAULT', fallback);
  answer.code ??= code;
  return answer;
}

function enrol(
  experiment: Experiment,
  variant: Variant,
  allocation: number,
  unit: string,
  context: Context,
  fallback: Json,
): Answer {
  const { key, run, dimensions } = experiment;
  const exposure: Exposure = { experiment: key, run, allocation, variant: variant.key, unit };
  const attributes = attributesOf(context, dimensions);
  if (attributes) exposure.attributes = attributes;
  return serve(experiment, variant, 'SPLIT', fallback, [exposure]);
}

/** `hash` is the unit's under the experiment's salt. */
export function allocationOf(
  allocations: readonly AllocationConfig[],
  layerSeed: number | undefined,
  unit: string,
  hash: number,
): AllocationConfig | undefined {
  const slot = draw(layerSeed === undefined ? hash : hashText(unit, layerSeed), SLOT_DRAW);
  return allocations.find(({ from, to }) => from <= slot && slot < to);
}

export function positionIn({ boundaries }: AllocationConfig, hash: number): number {
  const point = draw(hash, VARIANT_DRAW);
  return boundaries.findIndex((boundary) => boundary > point);
}

function split(experiment: Experiment, unit: string, context: Context, fallback: Json): Answer {
  const hash = hashText(unit, experiment.seed);
  const allocation = allocationOf(experiment.allocations, experiment.layerSeed, unit, hash);
  if (!allocation) return serve(experiment, experiment.control, 'DEFAULT', fallback);
  const variant = experiment.variants[positionIn(allocation, hash)]!;
  return enrol(experiment, variant, allocation.id, unit, context, fallback);
}

function recall(experiment: Experiment, unit: string, run: Run, fallback: Json): Answer | undefined {
  try {
    const stored = run.given.assigned!(experiment.key, experiment.run, unit);
    const variant = stored && experiment.variants.find(({ key }) => key === stored.variant);
    return variant && enrol(experiment, variant, stored.allocation, unit, run.context, fallback);
  } catch {
    return stop('ASSIGNMENT_UNAVAILABLE');
  }
}

function isInAudience({ audience }: Experiment, run: Run | undefined): boolean {
  return !audience || audience(run!) === true;
}

/** Every holdout is asked, so that each logs its exposure whatever the others say. */
function isHeldOut({ holdouts }: Experiment, run: Run | undefined): boolean {
  return holdouts !== undefined && holdouts.map((holdsOut) => holdsOut(run!)).includes(true);
}

/** `run` is needed unless the experiment `isPlain`. The exposures of its holdouts go there. */
export function assign(
  experiment: Experiment,
  context: Context | null | undefined,
  fallback: Json,
  run?: Run,
): Answer {
  const { status, control, switchback } = experiment;

  if (status === 'paused') return serve(experiment, control, 'DISABLED', fallback);

  const id = unitId(context?.[experiment.unit]);
  const forced = id === undefined ? undefined : experiment.forced?.get(id);
  if (forced && status === 'stopped') return serve(experiment, experiment.chosen, 'STATIC', fallback);
  if (forced) return serve(experiment, forced, 'TARGETING_MATCH', fallback);
  if (status === 'draft') return serve(experiment, control, 'DISABLED', fallback);
  if (!isInAudience(experiment, run)) return serve(experiment, control, 'DEFAULT', fallback);
  if (isHeldOut(experiment, run)) return leaveOut(experiment, 'HELD_OUT', fallback);
  if (status === 'stopped') return serve(experiment, experiment.chosen, 'STATIC', fallback);

  const unit = switchback ? blockId(switchback, run!) : id;
  if (unit === undefined) return leaveOut(experiment, 'TARGETING_KEY_MISSING', fallback);
  const recalled = experiment.sticky ? recall(experiment, unit, run!, fallback) : undefined;
  return recalled ?? split(experiment, unit, context!, fallback);
}
