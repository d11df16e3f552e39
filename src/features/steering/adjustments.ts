import { Injectable } from '@nestjs/common';
import { type Edit, withEdit } from '../../core/experiment/definition.js';
import { revise } from '../../core/experiment/life-cycle.js';
import type { Run } from '../../core/experiment/run.js';
import { type Cause, ExperimentStore } from '../experiments/index.js';
import { Rulebook } from '../rulebook/index.js';
import { systemActor } from '../team/index.js';
import type { Member } from './fleet.js';

export interface Adjustment extends Cause {
  edit?: Edit;
  amend: (run: Run, now: string) => Run;
}

/** The changes that Liftgate makes to an experiment by itself. */
@Injectable()
export class Adjustments {
  constructor(
    private readonly store: ExperimentStore,
    private readonly rulebook: Rulebook,
  ) {}

  /** Does nothing if the experiment has changed since it was read, so that it never overrides a person. */
  make({ environment, experiment }: Member, { edit = {}, amend, ...cause }: Adjustment): Promise<void> {
    return this.rulebook.edit(systemActor, environment, async (edition) => {
      const current = await this.store.find(environment, experiment.key, edition.manager);
      if (current?.version !== experiment.version) return;
      const now = new Date().toISOString();
      const definition = withEdit(current, edit);
      const { runs } = revise(current, { definition, book: edition.book, now });
      const after = {
        ...definition,
        runs: runs.with(-1, amend(runs.at(-1)!, now)),
        version: current.version + 1,
      };
      await this.store.save(edition, current, after, cause);
    });
  }
}
