import { Injectable, Logger } from '@nestjs/common';
import { Refusal } from '../../../core/refusal.js';
import type { Session, Work } from '../../../infra/warehouse/session.js';
import { GroupCommit } from '../../../infra/warehouse/group-commit.js';
import { Warehouse } from '../../../infra/warehouse/warehouse.js';
import type { Arrival, EventStore, ExposureRow } from '../rows.js';
import { Batch } from './batch.js';
import { Deduplicator } from './deduplicator.js';
import { insertExposures } from './tables.js';

/** The one writer of events and exposures. It drops duplicates and numbers rows in the order of their commits. */
@Injectable()
export class Sequencer implements EventStore {
  private readonly logger = new Logger(Sequencer.name);
  private readonly groups = new GroupCommit<Batch>((batches) => this.commit(batches));
  private readonly commits = new Map<number, number>();
  private deduplicator: Promise<Deduplicator> | undefined;
  private lastPosition: number | undefined;
  private failing = false;

  constructor(private readonly warehouse: Warehouse) {}

  append(arrival: Arrival): Promise<number> {
    const batch = new Batch(arrival);
    return this.groups.add(batch).then(() => batch.duplicates.size);
  }

  async appendExposures(rows: readonly ExposureRow[]): Promise<void> {
    await this.write(async (session) =>
      insertExposures(session, rows, await this.reserve(session, rows.length)),
    ).finally(() => this.count(rows));
  }

  /** Since the server started. It grows before rows are acknowledged, and on a failure, which may follow the commit. */
  commitsOf(environmentId: number): number {
    return this.commits.get(environmentId) ?? 0;
  }

  /** Events wait in the queue until the recent message ids are loaded; nothing else does. */
  loadDeduplicator(): Promise<Deduplicator> {
    return (this.deduplicator ??= this.warehouse
      .reading((session) => Deduplicator.load(session))
      .catch((error: unknown) => {
        this.deduplicator = undefined;
        throw this.storeDown(error);
      }));
  }

  async remove(environmentId: number): Promise<void> {
    // The environment's last events may still be in the queue.
    await this.groups.settled();
    await this.write(async (session) => {
      const position = BigInt(await this.reserve(session, 1));
      await session.run('INSERT INTO removals VALUES ($1, $2)', [environmentId, position]);
      for (const table of ['events', 'exposures', 'lost_exposures']) {
        await session.run(`DELETE FROM ${table} WHERE environment_id = $1`, [environmentId]);
      }
    });
  }

  private async commit(batches: readonly Batch[]): Promise<void> {
    const deduplicator = await this.loadDeduplicator();
    const count = batches.reduce((sum, batch) => sum + batch.keys.length, 0);
    await this.write(async (session) => {
      const first = await this.reserve(session, count);
      await deduplicator.markDuplicates(session, batches, { first, last: first + count - 1 });
      await Batch.insert(session, batches, first);
    }).finally(() => this.count(batches));
  }

  private count(committed: readonly { environmentId: number }[]): void {
    for (const { environmentId } of committed)
      this.commits.set(environmentId, this.commitsOf(environmentId) + 1);
  }

  /** Returns the first of `count` positions. Duplicates and failed commits leave gaps. */
  private async reserve(session: Session, count: number): Promise<number> {
    if (this.lastPosition === undefined) {
      const newest = ['events', 'exposures', 'removals'].map(
        (table) => `(SELECT max(position) FROM ${table})`,
      );
      const [row] = await session.rows<{ last: bigint }>(`SELECT greatest(0, ${newest.join()}) AS last`);
      this.lastPosition = Number(row!.last);
    }
    const first = this.lastPosition + 1;
    this.lastPosition += count;
    return first;
  }

  private async write<Result>(work: Work<Result>): Promise<Result> {
    const result = await this.warehouse.write(work).catch((error: unknown) => {
      throw this.storeDown(error);
    });
    if (this.failing) this.logger.log('Events are being stored again.');
    this.failing = false;
    return result;
  }

  private storeDown(cause: unknown): Refusal {
    if (!this.failing) this.logger.error(cause);
    this.failing = true;
    return new Refusal(
      'unavailable',
      'store-down',
      "Events cannot be stored at the moment; the cause is in the server's log. Try again shortly.",
    );
  }
}
