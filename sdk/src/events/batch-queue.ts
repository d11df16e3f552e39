import { ExposureRows } from './exposure-rows.js';
import { MAX_EVENT_BYTES, tooLarge } from './message.js';

/** 500 KB, less room for the envelope and for one more event. */
const FULL_BYTES = 499_000 - MAX_EVENT_BYTES;

const encoder = new TextEncoder();
const scratch = new Uint8Array(MAX_EVENT_BYTES);

/** JSON text, ready to send. The server numbers the exposures first, then the messages. */
export interface Batch {
  exposures: string | undefined;
  messages: readonly string[];
  /** Both together. */
  events: number;
  bytes: number;
}

/** Events as JSON, grouped into the batches that will carry them. */
export class BatchQueue {
  /** How many events have ever entered, and ever left. */
  added = 0;
  removed = 0;
  /** Those of the batch that is being filled. */
  readonly rows = new ExposureRows();

  private messages: string[] = [];
  private openBytes = 0;
  private readonly sealed: Batch[] = [];
  private bytes = 0;

  constructor(private readonly limits: { batchSize: number; maxQueueBytes: number }) {}

  get length(): number {
    return this.added - this.removed;
  }

  get hasFullBatch(): boolean {
    return this.sealed.length > 0;
  }

  /** False when there is no room. Throws when the message is too large for any batch. */
  addMessage(message: string): boolean {
    const { read, written } = encoder.encodeInto(message, scratch);
    if (read < message.length) throw tooLarge();
    if (!this.makeRoom(written + ','.length)) return false;
    this.messages.push(message);
    this.sealIfFull();
    return true;
  }

  /** The same, for the row that has just been finished. */
  addRow(bytes: number): boolean {
    if (bytes > MAX_EVENT_BYTES) throw tooLarge();
    if (!this.makeRoom(bytes)) return false;
    this.rows.keep();
    this.sealIfFull();
    return true;
  }

  /** The oldest batch, which stays the same until it is removed. */
  sealOldest(): Batch {
    if (!this.hasFullBatch) this.seal();
    return this.sealed[0]!;
  }

  removeOldest(): void {
    const { bytes, events } = this.sealOldest();
    this.sealed.shift();
    this.bytes -= bytes;
    this.removed += events;
  }

  private makeRoom(bytes: number): boolean {
    if (this.bytes + bytes > this.limits.maxQueueBytes) return false;
    this.bytes += bytes;
    this.openBytes += bytes;
    this.added++;
    return true;
  }

  private sealIfFull(): void {
    const events = this.rows.count + this.messages.length;
    if (events >= this.limits.batchSize || this.openBytes > FULL_BYTES) this.seal();
  }

  private seal(): void {
    const { rows, messages, openBytes: bytes } = this;
    const events = rows.count + messages.length;
    this.sealed.push({ exposures: rows.count > 0 ? rows.take() : undefined, messages, events, bytes });
    this.messages = [];
    this.openBytes = 0;
  }
}
