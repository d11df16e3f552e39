import type { Profile } from '#evaluator';
import type { Address } from './store/profile-store.js';

export interface ProfileKey {
  unit: string;
  id: string;
}

interface Lookup {
  count: number;
  resolve(profiles: (Profile | undefined)[]): void;
  reject(error: Error): void;
}

interface Batch {
  addresses: Address[];
  lookups: Lookup[];
}

/** A full batch leaves in mid-turn, so that it is read while the server takes more requests. */
const FULL_BATCH = 16;
/** Behind this many unanswered batches the reader is stuck, and a longer queue would only take memory. */
const MOST_BATCHES = 4096;

/** Lookups made in one turn of the event loop share a read and a timer. */
export class Lookups {
  private open: Batch | undefined;
  private unanswered = 0;

  constructor(
    private readonly read: (addresses: Address[]) => Promise<string>,
    private readonly deadlineMs: number,
    private readonly onFailure: (error: Error) => void,
  ) {}

  add(environmentId: number, keys: readonly ProfileKey[]): Promise<(Profile | undefined)[]> {
    return new Promise((resolve, reject) => {
      const batch = (this.open ??= this.begin());
      for (const { unit, id } of keys) batch.addresses.push([environmentId, unit, id]);
      if (batch.lookups.push({ count: keys.length, resolve, reject }) >= FULL_BATCH) void this.send(batch);
    });
  }

  private begin(): Batch {
    const batch: Batch = { addresses: [], lookups: [] };
    setImmediate(() => void this.send(batch));
    return batch;
  }

  private async send(batch: Batch): Promise<void> {
    if (this.open !== batch) return;
    this.open = undefined;
    const expire = (): void =>
      this.fail(batch, new Error(`A profile lookup took over ${this.deadlineMs} ms.`));
    // Time in which the server itself is held up does not count: the clock starts here, and a waiting reply is read first.
    const deadline = setTimeout(() => setImmediate(expire), this.deadlineMs);
    try {
      if (++this.unanswered > MOST_BATCHES) throw new Error('The profile store has stopped answering.');
      const found = JSON.parse(await this.read(batch.addresses)) as (Profile | null)[];
      const profiles = found.map((profile) => profile ?? undefined);
      let next = 0;
      for (const lookup of batch.lookups.splice(0))
        lookup.resolve(profiles.slice(next, (next += lookup.count)));
    } catch (error) {
      this.fail(batch, error as Error);
    } finally {
      this.unanswered--;
      clearTimeout(deadline);
    }
  }

  private fail({ lookups }: Batch, error: Error): void {
    if (lookups.length > 0) this.onFailure(error);
    for (const lookup of lookups.splice(0)) lookup.reject(error);
  }
}
