import { Injectable } from '@nestjs/common';
import { Outbox } from '../../infra/database/outbox.js';
import { ENVIRONMENT_REMOVED } from '../team/index.js';
import { ExposureLog } from './exposures/exposure-log.js';
import { EventNames } from './live/event-names.js';
import { RejectionLog } from './live/rejection-log.js';
import { Sequencer } from './storage/sequencer.js';

/** Deletes everything that a removed environment sent. */
@Injectable()
export class EnvironmentRemoval {
  constructor(
    outbox: Outbox,
    exposures: ExposureLog,
    sequencer: Sequencer,
    rejections: RejectionLog,
    names: EventNames,
  ) {
    outbox.subscribe(ENVIRONMENT_REMOVED, async (environmentId) => {
      await exposures.flush();
      await sequencer.remove(environmentId);
      rejections.forget(environmentId);
      names.forget(environmentId);
    });
  }
}
