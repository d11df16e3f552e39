const MAX_EVENT_BYTES = 32 * 1024;
/** 500 KB, less room for the envelope. */
const MAX_BATCH_BYTES = 499_000;

const encoder = new TextEncoder();
const scratch = new Uint8Array(MAX_EVENT_BYTES);

interface Batch {
  messages: string[];
  bytes: number;
  /** Nothing is added once it is full or has been sent. */
  sealed: boolean;
}

/** Messages as JSON text, grouped into the batches that will carry them. */
export class BatchQueue {
  /** How many messages have ever entered, and ever left. */
  added = 0;
  removed = 0;

  private readonly batches: Batch[] = [];
  private bytes = 0;

  constructor(private readonly limits: { batchSize: number; maxQueueBytes: number }) {}

  get length(): number {
    return this.added - this.removed;
  }

  get hasFullBatch(): boolean {
    return this.batches[0]?.sealed ?? false;
  }

  /** False when there is no room. Throws when the message is too large for any batch. */
  add(message: string): boolean {
    const { read, written } = encoder.encodeInto(message, scratch);
    if (read < message.length) throw new RangeError('it is larger than 32 KB as JSON');
    const bytes = written + ','.length;
    if (this.bytes + bytes > this.limits.maxQueueBytes) return false;

    const batch = this.batchWithRoom(bytes);
    batch.sealed = batch.messages.push(message) >= this.limits.batchSize;
    batch.bytes += bytes;
    this.bytes += bytes;
    this.added++;
    return true;
  }

  /** The oldest batch, which stays the same until it is removed. */
  sealOldest(): readonly string[] {
    const [oldest] = this.batches;
    if (oldest) oldest.sealed = true;
    return oldest?.messages ?? [];
  }

  removeOldest(): void {
    const oldest = this.batches.shift();
    this.bytes -= oldest?.bytes ?? 0;
    this.removed += oldest?.messages.length ?? 0;
  }

  private batchWithRoom(bytes: number): Batch {
    const newest = this.batches.at(-1);
    if (newest && !newest.sealed && newest.bytes + bytes <= MAX_BATCH_BYTES) return newest;
    if (newest) newest.sealed = true;
    const batch = { messages: [], bytes: 0, sealed: false };
    this.batches.push(batch);
    return batch;
  }
}
