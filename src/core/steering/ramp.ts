import { type Definition, definitionOf, type Experiment } from '../experiment/definition.js';
import type { RampStep } from '../experiment/ramp.js';
import { invalidInput } from '../validate.js';

function includes(steps: readonly Pick<RampStep, 'at'>[], { at }: Pick<RampStep, 'at'>): boolean {
  return steps.some((step) => Date.parse(step.at) === Date.parse(at));
}

/** The steps still to take. One that fell due in a draft or a pause is skipped, so that a start never jumps ahead. */
export function stepsLeft({ status, ramp, runs }: Experiment): RampStep[] {
  const run = runs.at(-1);
  if (status !== 'running' || !run) return [];
  const marks = [run.startedAt, run.pauses.at(-1)?.to, run.ramped?.at(-1)?.at];
  const since = Math.max(...marks.flatMap((mark) => (mark ? Date.parse(mark) : [])));
  return ramp.filter(({ at }) => Date.parse(at) > since);
}

/** A new step in the past is a slip, which would either never be taken or be taken at once. */
export function checkRampIsAhead(
  before: Experiment | undefined,
  { ramp }: Definition,
  now = new Date(),
): void {
  const known = [...(before?.ramp ?? []), ...(before?.runs.at(-1)?.ramped ?? [])];
  const issues = ramp.flatMap((step, position) =>
    Date.parse(step.at) > now.getTime() || includes(known, step)
      ? []
      : {
          path: ['ramp', position, 'at'],
          message: 'This time has passed. Give a later one, or remove the step',
        },
  );
  if (issues.length > 0) throw invalidInput(issues);
}

/** The traffic that it had before each of the steps that were taken since a person last set it. */
function trafficBeforeSteps({ traffic, runs }: Experiment): number[] {
  const taken = runs.at(-1)?.ramped ?? [];
  const overridden = taken.findLastIndex(({ to }, position) => to !== (taken[position + 1]?.from ?? traffic));
  return taken.slice(overridden + 1).map(({ from }) => from);
}

/**
 * Reconciles a file with the steps that were taken after it was written. `origin` is the state that the file was
 * edited from. The steps stand unless the file changes that state's traffic, or no longer lists the last of them.
 */
export function mergeRamp(
  current: Experiment,
  written: Definition,
  isKnown: (state: Definition) => boolean,
): { origin: Definition; definition: Definition } {
  const states = [current.traffic, ...trafficBeforeSteps(current)].map((traffic) => ({
    ...definitionOf(current),
    traffic,
  }));
  const known = states.filter(isKnown);
  const untouched = (known.length > 0 ? known : states).find(({ traffic }) => traffic === written.traffic);
  const last = current.runs.at(-1)?.ramped?.at(-1);
  const stepsStand = untouched && last && includes(written.ramp, last);
  return {
    origin: untouched ?? known[0] ?? definitionOf(current),
    definition: stepsStand ? { ...written, traffic: current.traffic } : written,
  };
}
