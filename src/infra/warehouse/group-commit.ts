import { Refusal } from '../../core/refusal.js';

/** Roughly the bytes of memory that waiting rows may take. */
const CAPACITY = 64 * 2 ** 20;

/** Batches that arrive during one commit share the next. */
export class GroupCommit<Batch extends { weight: number }> {
  private next: { batches: Batch[]; committed: Promise<void> } | undefined;
  private latest: Promise<void> = Promise.resolve();
  private load = 0;

  constructor(private readonly commit: (batches: readonly Batch[]) => Promise<void>) {}

  async add(batch: Batch): Promise<void> {
    if (this.load + batch.weight > CAPACITY) {
      throw new Refusal(
        'unavailable',
        'queue-full',
        'Events are arriving faster than they can be stored. Send these again shortly.',
      );
    }
    const { batches, committed } = (this.next ??= this.openGroup());
    batches.push(batch);
    this.load += batch.weight;
    await committed.finally(() => (this.load -= batch.weight));
  }

  /** Resolves once every batch added so far is stored or refused. */
  settled(): Promise<void> {
    return this.latest;
  }

  private openGroup(): { batches: Batch[]; committed: Promise<void> } {
    const batches: Batch[] = [];
    const committed = this.latest.then(() => {
      this.next = undefined;
      return this.commit(batches);
    });
    this.latest = committed.catch(() => {});
    return { batches, committed };
  }
}
