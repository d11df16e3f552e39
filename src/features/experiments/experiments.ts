import { Injectable } from '@nestjs/common';
import {
  type Experiment,
  type NewExperiment,
  withDefaults,
  withEdit,
} from '../../core/experiment/definition.js';
import { revise } from '../../core/experiment/life-cycle.js';
import { Refusal, refuseStale } from '../../core/refusal.js';
import { checkRampIsAhead } from '../../core/steering/ramp.js';
import { invalidInput } from '../../core/validate.js';
import { Rulebook } from '../rulebook/index.js';
import type { Actor, Environment } from '../team/index.js';
import { ExperimentStore, type StoredExperiment } from './experiment-store.js';
import type { Restart, Update } from './experiments.schemas.js';
import { randomSalt } from './salt.js';

/** `at` is the time of the change, for simulating a past one. */
@Injectable()
export class Experiments {
  constructor(
    private readonly store: ExperimentStore,
    private readonly rulebook: Rulebook,
  ) {}

  list(environment: Pick<Environment, 'id'>): Promise<StoredExperiment[]> {
    return this.store.list(environment);
  }

  get(environment: Environment, key: string): Promise<StoredExperiment> {
    return this.store.get(environment, key);
  }

  create(actor: Actor, environment: Environment, input: NewExperiment, at?: Date): Promise<StoredExperiment> {
    return this.rulebook.edit(actor, environment, async (edition) => {
      if (await this.store.find(environment, input.key, edition.manager)) {
        throw new Refusal('conflict', 'key-taken', `There is already an experiment "${input.key}".`);
      }
      const definition = withDefaults(input, { salt: randomSalt(), status: 'draft' });
      const created = revise(undefined, {
        definition,
        book: edition.book,
        now: (at ?? new Date()).toISOString(),
      });
      checkPlanIsAhead(undefined, created);
      checkRampIsAhead(undefined, created, at);
      return this.store.save(edition, undefined, created);
    });
  }

  update(
    actor: Actor,
    environment: Environment,
    key: string,
    edit: Update,
    at?: Date,
  ): Promise<StoredExperiment> {
    return this.edit(actor, environment, key, edit, { restart: false, at });
  }

  /** Begins a new run with a new salt. The edit may change what is frozen during a run. */
  restart(actor: Actor, environment: Environment, key: string, edit: Restart): Promise<StoredExperiment> {
    const restarted = { salt: randomSalt(), ...edit, status: 'running', chosen: null } as const;
    return this.edit(actor, environment, key, restarted, { restart: true });
  }

  remove(actor: Actor, environment: Environment, key: string): Promise<void> {
    return this.rulebook.edit(actor, environment, async (edition) => {
      const experiment = await this.store.get(environment, key, edition.manager);
      if (experiment.status !== 'draft') {
        throw new Refusal(
          'conflict',
          'not-a-draft',
          'Only a draft can be deleted. Stop this one, which keeps its results.',
        );
      }
      await this.store.remove(edition, experiment);
    });
  }

  private edit(
    actor: Actor,
    environment: Environment,
    key: string,
    { version, ...edit }: Update,
    { restart, at }: { restart: boolean; at?: Date | undefined },
  ): Promise<StoredExperiment> {
    return this.rulebook.edit(actor, environment, async (edition) => {
      const current = await this.store.get(environment, key, edition.manager);
      refuseStale(`"${key}"`, version, current.version);
      const revised = revise(current, {
        definition: withEdit(current, edit),
        book: edition.book,
        run: restart ? (current.runs.at(-1)?.number ?? 0) + 1 : undefined,
        now: (at ?? new Date()).toISOString(),
      });
      checkPlanIsAhead(current, revised);
      checkRampIsAhead(current, revised, at);
      return this.store.save(edition, current, revised);
    });
  }
}

/** A run that began after its planned end would spend its one final look on no data. */
export function checkPlanIsAhead(before: Experiment | undefined, after: Experiment): void {
  const begun = after.runs[before?.runs.length ?? 0];
  if (begun?.plan?.date && Date.parse(begun.plan.date) <= Date.parse(begun.startedAt)) {
    throw invalidInput([
      { path: ['plan', 'date'], message: 'The planned end has passed. Give a later date' },
    ]);
  }
}
