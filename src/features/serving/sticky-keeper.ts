import { Injectable } from '@nestjs/common';
import { type Assigned, drawsOf, type ExperimentConfig, type Exposure } from '#evaluator';
import { Assignments } from '../assignments/index.js';
import { type EventRow, Ingest } from '../events/index.js';
import type { KeyGrant } from '../team/index.js';
import { Snapshots } from './snapshots.js';

type Reported = NonNullable<EventRow['assignment']>;

/**
 * A backend is believed about the run that it names, since it may have a store of its own. Anything else is stored only
 * if this server would have answered the same.
 */
function credited(
  config: ExperimentConfig,
  { kind }: KeyGrant,
  { run, allocation, variant }: Reported,
  unit: string,
): Assigned | undefined {
  if (run !== null && run !== config.run) return undefined;
  if (kind === 'server' && run !== null && allocation !== null)
    return config.variants.some(({ key }) => key === variant) ? { variant, allocation } : undefined;
  return drawsOf(config, unit, Date.now()).find(
    (drawn) => drawn.variant === variant && drawn.allocation === (allocation ?? drawn.allocation),
  );
}

/** Stores a unit's variant in a sticky experiment when its exposure is logged. */
@Injectable()
export class StickyKeeper {
  constructor(
    private readonly snapshots: Snapshots,
    private readonly assignments: Assignments,
    ingest: Ingest,
  ) {
    ingest.listenToExposures((sender, rows) =>
      Promise.all(rows.flatMap((row) => this.reported(sender, row))),
    );
    snapshots.on('replaced', (environmentId, previous) => {
      for (const { key, run } of previous?.sticky.values() ?? []) {
        if (snapshots.of(environmentId).sticky.get(key)?.run !== run)
          assignments.forget(environmentId, key, run);
      }
    });
  }

  /** The answer does not wait for the disk. After a failure, the unit's next exposure tries again. */
  served({ environmentId }: KeyGrant, exposure: Exposure): void {
    if (this.snapshots.of(environmentId).sticky.has(exposure.experiment))
      this.assignments.keep(environmentId, exposure).catch(() => {});
  }

  private reported(sender: KeyGrant, { assignment, userId, anonymousId }: EventRow): Promise<void>[] {
    const snapshot = this.snapshots.of(sender.environmentId);
    const config = assignment && snapshot.sticky.get(assignment.experiment);
    if (!config || (sender.kind === 'client' && !snapshot.isInPublic(config.key))) return [];
    const { key: experiment, run } = config;
    const ids = new Map(Object.entries({ userId, anonymousId }));
    const unit = assignment.unit ?? ids.get(config.unit);
    const assigned = unit && credited(config, sender, assignment, unit);
    return assigned
      ? [this.assignments.keep(sender.environmentId, { experiment, run, unit, ...assigned })]
      : [];
  }
}
