import type { Run } from '../../experiment/run.js';
import { is, value } from '../expression.js';
import type { EventDataset } from '../model.js';
import { isFrom, type Study } from './study.js';

export interface Rehearsal extends Omit<Study, 'run' | 'isFirstRun' | 'exposures'> {
  readonly unit: string;
  readonly from: Date;
  /** The event at which a unit would be exposed. By default, any. */
  readonly trigger?: string | undefined;
}

const variant = 'everyone';

/** The events at which units would be exposed. */
export function activeAt(events: EventDataset, trigger: string | undefined): EventDataset {
  return trigger === undefined
    ? events
    : { ...events, scope: [...events.scope, is(events.nameAmong([trigger]), trigger)] };
}

/**
 * An experiment that never ran: it began at `from`, has one variant, and exposed each unit at its first event since.
 * Its one cell holds what a real one would have measured in its control.
 */
export function rehearsalOf({ unit, from, trigger, ...study }: Rehearsal): Study {
  const events = activeAt(study.events, trigger);
  const startedAt = from.toISOString();
  const run: Run = {
    number: 1,
    salt: '',
    unit,
    variants: [variant],
    control: variant,
    allocations: [],
    plan: null,
    planChanged: false,
    startedAt,
    pauses: [],
    endedAt: null,
  };
  const exposures = {
    ...events,
    scope: [...events.scope, isFrom(events.time, startedAt)],
    run: value(run.number),
    allocation: value(null),
    variant: value(variant),
    trusted: value(true),
    bot: value(false),
    attribute: () => value(null),
  };
  return { ...study, run, isFirstRun: true, exposures };
}
