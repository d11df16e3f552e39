import { Refusal } from '../refusal.js';
import { restartRequired } from './allocations.js';
import { type Definition, definitionOf, type Experiment, type Status } from './definition.js';
import { checkDefinition } from './faults.js';
import { defaultOptions, isSticky } from './options.js';
import type { Plan, Run } from './run.js';
import { type Opening, withSlots } from './slots.js';

const next = {
  draft: ['running'],
  running: ['paused', 'stopped'],
  paused: ['running', 'stopped'],
  stopped: [],
} as const satisfies Record<Status, readonly Status[]>;

const frozen = [
  'salt',
  'unit',
  'control',
  'variants',
  'sticky',
  'layer',
  'holdout',
  'heldOutBy',
  'switchback',
] as const;

export interface Revision extends Opening {
  /** The run that the definition is for. One above the current run restarts the experiment. */
  run?: number | undefined;
}

/**
 * The experiment after a change, or `current` itself when nothing changes.
 * Creating, editing, each step of the life cycle and applying a file all come through here.
 */
export function revise(current: Experiment | undefined, revision: Revision): Experiment {
  if (current && !isRestart(current, revision.run))
    checkTransition(current.status, revision.definition.status);
  checkDefinition(revision.definition, revision.allocations ?? [], revision.layerSlots ?? []);
  const revised = { ...revision.definition, runs: reviseRuns(current, revision) };
  const isSame =
    current && JSON.stringify({ ...definitionOf(current), runs: current.runs }) === JSON.stringify(revised);
  return isSame ? current : { ...revised, version: (current?.version ?? 0) + 1 };
}

export function isRestart(current: Experiment | undefined, run: number | undefined): boolean {
  return (run ?? 0) > (current?.runs.at(-1)?.number ?? Infinity);
}

function reviseRuns(current: Experiment | undefined, revision: Revision): Run[] {
  const { definition, now } = revision;
  const latest = current?.runs.at(-1);
  const earlier = current?.runs.slice(0, -1) ?? [];
  const number = revision.run ?? latest?.number ?? 1;

  if (latest && number !== latest.number) {
    checkRestart([...earlier, latest], number, definition);
    return [
      ...earlier,
      { ...latest, endedAt: latest.endedAt ?? now },
      advance(begin(number, revision), revision),
    ];
  }
  if (latest) checkFrozen(latest, definition);
  return definition.status === 'draft'
    ? []
    : [...earlier, advance(latest ?? begin(number, revision), revision, current)];
}

function checkTransition(from: Status, to: Status): void {
  const allowed: readonly Status[] = next[from];
  if (from === to || allowed.includes(to)) return;
  const advice =
    allowed.length > 0 ? `It can become ${allowed.join(' or ')}.` : 'Restart it to begin a new run.';
  throw new Refusal('conflict', 'invalid-transition', `A ${from} experiment cannot become ${to}. ${advice}`);
}

function checkRestart(runs: readonly Run[], number: number, { salt, status }: Definition): void {
  const newest = Math.max(...runs.map((run) => run.number));
  if (number < newest) {
    throw new Refusal(
      'conflict',
      'run-outdated',
      `Run ${number} is over: run ${newest} has begun. Export the experiment again.`,
    );
  }
  if (status === 'draft') checkTransition('running', status);
  if (runs.some((run) => run.holdout)) {
    throw new Refusal(
      'conflict',
      'holdout-restart',
      'Restarting a holdout would move the units of the experiments that it covers. Create another holdout.',
    );
  }
  if (runs.some((run) => run.salt === salt)) {
    throw new Refusal(
      'conflict',
      'salt-reused',
      'A restart needs a new salt. Leave out the salt and the allocations to get one.',
    );
  }
}

function checkFrozen(run: Run, definition: Definition): void {
  const wanted = frozenFields(definition);
  const changed = frozen.filter((field) => JSON.stringify(run[field]) !== JSON.stringify(wanted[field]));
  if (changed.length > 0) {
    const names = changed.map((field) =>
      field in defaultOptions ? `design (${field === 'sticky' ? 'sticky or bandit' : field})` : field,
    );
    throw restartRequired(
      `Changing the ${names.join(' and ')} would spoil run ${run.number}. Undo that, or restart the experiment.`,
    );
  }
}

function frozenFields(definition: Definition): Pick<Run, (typeof frozen)[number]> {
  const { salt, unit, control, variants, layer, holdout, heldOutBy, switchback } = definition;
  return {
    ...{ salt, unit, control, variants: variants.map(({ key }) => key) },
    ...(isSticky(definition) && { sticky: true }),
    ...(layer && { layer }),
    ...(holdout && { holdout }),
    ...(heldOutBy.length > 0 && { heldOutBy: heldOutBy.toSorted() }),
    ...(switchback && { switchback }),
  };
}

function begin(number: number, { definition, now }: Revision): Run {
  return {
    number,
    ...frozenFields(definition),
    allocations: [],
    plan: definition.plan,
    planChanged: false,
    startedAt: now,
    pauses: [],
    endedAt: null,
  };
}

function advance(run: Run, revision: Revision, current?: Experiment): Run {
  const { definition, now } = revision;
  const { status, plan } = definition;
  // Once stopped, traffic, weights and plan only prepare the next run.
  const isOver = status === 'stopped' && run.allocations.length + (revision.allocations?.length ?? 0) > 0;
  return {
    ...withSlots(run, revision, isOver, current),
    planChanged: run.planChanged || (!isOver && !samePlan(run.plan, plan)),
    pauses:
      status === 'running' && run.endedAt ? [...run.pauses, { from: run.endedAt, to: now }] : run.pauses,
    endedAt: status === 'running' ? null : (run.endedAt ?? now),
  };
}

function samePlan(a: Plan | null, b: Plan | null): boolean {
  return a?.units === b?.units && Object.is(Date.parse(a?.date ?? ''), Date.parse(b?.date ?? ''));
}
