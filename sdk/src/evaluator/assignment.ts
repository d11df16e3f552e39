import { failure, type Answer, type Context, type Exposure, type Reason } from './answer.js';
import { SLOT_DRAW, VARIANT_DRAW, draw, unitId } from './bucketing.js';
import { attributesOf } from './dimensions.js';
import type { Json } from './json.js';
import type { Experiment } from './experiment.js';
import { hashText } from './murmur3.js';
import type { Run } from './rules/run.js';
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

function split(experiment: Experiment, unit: string, context: Context, fallback: Json): Answer {
  const hash = hashText(unit, experiment.seed);
  const slot = draw(hash, SLOT_DRAW);
  const allocation = experiment.allocations.find(({ from, to }) => from <= slot && slot < to);
  if (!allocation) return serve(experiment, experiment.control, 'DEFAULT', fallback);

  const point = draw(hash, VARIANT_DRAW);
  const variant = experiment.variants[allocation.boundaries.findIndex((boundary) => boundary > point)]!;
  const exposure: Exposure = {
    experiment: experiment.key,
    run: experiment.run,
    allocation: allocation.id,
    variant: variant.key,
    unit,
  };
  const attributes = attributesOf(context, experiment.dimensions);
  if (attributes) exposure.attributes = attributes;
  return serve(experiment, variant, 'SPLIT', fallback, [exposure]);
}

function isInAudience({ audience }: Experiment, run: Run | undefined): boolean {
  return !audience || audience(run!) === true;
}

/** `run` is needed when the experiment has an audience. */
export function assign(
  experiment: Experiment,
  context: Context | null | undefined,
  fallback: Json,
  run?: Run,
): Answer {
  const { status, control } = experiment;

  if (status === 'paused') return serve(experiment, control, 'DISABLED', fallback);

  const unit = unitId(context?.[experiment.unit]);
  const forced = unit === undefined ? undefined : experiment.forced?.get(unit);
  if (status === 'stopped' && (forced || isInAudience(experiment, run)))
    return serve(experiment, experiment.chosen, 'STATIC', fallback);
  if (forced) return serve(experiment, forced, 'TARGETING_MATCH', fallback);
  if (status === 'draft') return serve(experiment, control, 'DISABLED', fallback);
  if (status === 'stopped' || !isInAudience(experiment, run))
    return serve(experiment, control, 'DEFAULT', fallback);
  if (unit !== undefined) return split(experiment, unit, context!, fallback);

  const answer = serve(experiment, control, 'DEFAULT', fallback);
  answer.code ??= 'TARGETING_KEY_MISSING';
  return answer;
}
