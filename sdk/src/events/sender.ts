import { Endpoint, type Server } from '../endpoint.js';
import { LiftgateError, countOf, type Report } from '../error.js';
import { after, afterOrBeforeExit, backoff, type Cancel } from '../timers.js';
import type { BatchQueue } from './batch-queue.js';
import type { Losses } from './losses.js';
import { postBatch } from './post-batch.js';

export interface SenderSettings extends Server {
  requestTimeoutMs: number;
  flushIntervalMs: number;
  flushTimeoutMs: number;
}

/** Empties the queue in order, one request at a time. A batch leaves it only with the server's final word. */
export class Sender {
  private readonly endpoint: Endpoint;
  /** Each ends a `drain`, once that many messages have left the queue. */
  private readonly waiting = new Map<() => void, number>();
  private sending = false;
  private stopped = false;
  private failures = 0;
  private cancelNext: Cancel | undefined;

  constructor(
    private readonly settings: SenderSettings,
    private readonly queue: BatchQueue,
    private readonly losses: Losses,
    private readonly report: Report,
    private readonly onRefusal: () => void,
  ) {
    this.endpoint = new Endpoint(settings, '/v1/batch');
  }

  /** Arranges for whatever is queued to be sent. */
  schedule(): void {
    if (this.sending || this.failures > 0 || this.queue.length === 0) return;
    if (this.queue.hasFullBatch || this.waiting.size > 0) this.sendNow();
    else this.cancelNext ??= afterOrBeforeExit(this.settings.flushIntervalMs, () => this.sendNow());
  }

  /** Sends what is queued now, and resolves with how many of those messages were still there at the deadline. */
  async drain(): Promise<number> {
    if (this.queue.length === 0) return 0;
    const target = this.queue.added;
    await new Promise<void>((resolve) => {
      const end = (): void => {
        clearTimeout(deadline);
        this.waiting.delete(end);
        resolve();
      };
      const deadline = setTimeout(() => {
        end();
        // A request that hangs would hold the process open.
        if (this.waiting.size === 0) this.endpoint.abort();
      }, this.settings.flushTimeoutMs);
      this.waiting.set(end, target);
      this.failures = Math.min(this.failures, 1);
      this.sendNow();
    });
    return Math.max(0, target - this.queue.removed);
  }

  stop(): void {
    this.stopped = true;
    this.cancelNext?.();
    this.endpoint.abort();
    this.waiting.forEach((_target, end) => end());
  }

  private sendNow(): void {
    if (this.sending) return;
    this.sending = true;
    this.cancelNext?.();
    this.cancelNext = undefined;
    // The call that happened to fill the batch does not pay for sending it.
    void Promise.resolve().then(() => this.send());
  }

  private async send(): Promise<void> {
    const batch = this.queue.sealOldest();
    // A process that is ending stays for a first attempt, and for `drain`'s deadline, but not for retries.
    const outcome = await postBatch(this.endpoint, batch, this.settings.requestTimeoutMs, this.failures > 0);
    this.sending = false;
    if (this.stopped) return;
    if (outcome.kind === 'retry') return this.retryLater(batch.events, outcome.problem);

    this.failures = 0;
    this.queue.removeOldest();
    if (outcome.kind === 'acknowledged') {
      for (const { event, reason } of outcome.rejections) this.losses.reject(event, reason);
    } else {
      this.onRefusal();
      this.losses.drop(batch.events, `${this.endpoint.url} refused the request (${outcome.problem})`);
    }
    for (const [end, target] of this.waiting) if (target <= this.queue.removed) end();
    this.schedule();
  }

  private retryLater(events: number, problem: string): void {
    this.cancelNext = after(backoff(++this.failures), () => this.sendNow());
    const message = `Could not send ${countOf(events)} to ${this.endpoint.url} (${problem}). Trying again while this process runs.`;
    this.report(new LiftgateError('DELIVERY_FAILED', message, events));
  }
}
