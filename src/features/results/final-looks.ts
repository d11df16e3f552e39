import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import type { Study } from '../../core/query/experiment/study.js';
import type { Tally } from '../../core/query/experiment/tally.js';
import { Changes, type Environment, systemActor } from '../team/index.js';
import { type FinalLook, FinalLookEntity } from './final-look.entity.js';
import type { Subject } from './studies.js';

@Injectable()
export class FinalLooks {
  constructor(
    private readonly database: DataSource,
    private readonly changes: Changes,
  ) {}

  find({ experiment, run }: Subject & Study, manager = this.database.manager): Promise<FinalLook | null> {
    return manager.findOneBy(FinalLookEntity, { experimentId: experiment.id, run: run.number });
  }

  /** Of requests that race to take it, all get the one that was stored first. */
  take(environment: Environment, study: Subject & Study, { observed, events }: Tally): Promise<FinalLook> {
    return this.changes.make(systemActor, 'configure', async (change) => {
      const earlier = await this.find(study, change.manager);
      if (earlier) return earlier;
      const { experiment, run, asOf, metrics } = study;
      const look = { experimentId: experiment.id, run: run.number, takenAt: asOf, observed, events, metrics };
      await change.manager.save(FinalLookEntity, look);
      await change.record({
        action: 'final-look.taken',
        subject: experiment.key,
        scope: environment,
        after: { run: run.number },
      });
      return look;
    });
  }
}
