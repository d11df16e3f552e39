import { LiftgateError, countOf, explain, type Report } from '../error.js';
import type { Answer, Context, Exposure } from '../evaluator/index.js';
import { BatchQueue } from './batch-queue.js';
import { Losses } from './losses.js';
import { EXPOSURE_EVENT, identifyMessage, trackMessage } from './message.js';
import { RecentSet } from './recent-set.js';
import { Sender, type SenderSettings } from './sender.js';

interface Settings extends SenderSettings {
  batchSize: number;
  maxQueueBytes: number;
  dedupeSize: number;
}

export interface EventCounts {
  /** Waiting to be acknowledged. */
  queued: number;
  /** Invalid, in the eyes of this client or of the server. */
  rejected: number;
  /** Lost to a full queue, a refused request or a closed client. */
  dropped: number;
}

export class EventLog {
  private readonly queue: BatchQueue;
  private readonly losses: Losses;
  private readonly sender: Sender;
  private readonly exposed: RecentSet;
  private droppedAtLastFlush = 0;
  private closing: Promise<void> | undefined;

  constructor(settings: Settings, report: Report) {
    this.queue = new BatchQueue(settings);
    this.losses = new Losses(report);
    this.exposed = new RecentSet(settings.dedupeSize);
    // A refused batch may have held exposures, which must be logged again when next seen.
    this.sender = new Sender(settings, this.queue, this.losses, report, () => this.exposed.clear());
  }

  get counts(): EventCounts {
    return { queued: this.queue.length, rejected: this.losses.rejected, dropped: this.losses.dropped };
  }

  track(event: string, context: Context, properties: object): void {
    this.enqueue(event, () => trackMessage(event, context, properties));
  }

  identify(ids: Context, traits: object | undefined): void {
    this.enqueue('identify', () => identifyMessage(ids, traits));
  }

  expose(answer: Pick<Answer, 'exposures'>, context: Context): void {
    try {
      const exposures = answer?.exposures;
      if (!exposures) throw new TypeError('expose needs an answer, such as one from peek');
      for (let at = 0; at < exposures.length; at++) this.exposeOnce(exposures[at]!, context);
    } catch (error) {
      this.losses.reject(EXPOSURE_EVENT, explain(error));
    }
  }

  async flush(): Promise<void> {
    const droppedBefore = this.droppedAtLastFlush;
    const unsent = await this.sender.drain();
    const dropped = (this.droppedAtLastFlush = this.losses.dropped) - droppedBefore;
    this.losses.summarise();
    if (dropped > 0) {
      const message = `Dropped ${countOf(dropped)} since the last flush: ${this.losses.lastCause}.`;
      throw new LiftgateError('EVENTS_DROPPED', message, dropped);
    }
    if (unsent > 0) {
      const message = `The flush timed out with ${countOf(unsent)} still queued. Check that the server is up, then flush again.`;
      throw new LiftgateError('DELIVERY_FAILED', message, unsent);
    }
  }

  close(): Promise<void> {
    return (this.closing ??= this.shutDown());
  }

  private async shutDown(): Promise<void> {
    const unsent = await this.sender.drain();
    this.sender.stop();
    while (this.queue.length > 0) this.queue.removeOldest();
    this.exposed.clear();
    if (unsent > 0) this.losses.drop(unsent, 'the client closed with no acknowledgement from the server');
    this.losses.summarise();
  }

  private exposeOnce(exposure: Exposure, context: Context): void {
    const { rows } = this.queue;
    rows.begin(exposure);
    const { high, low } = rows;
    if (this.exposed.has(high, low)) return;
    if (this.closing || !this.queue.addRow(rows.finish(exposure, context))) return this.drop();
    this.exposed.add(high, low);
    this.sender.schedule();
  }

  private enqueue(event: string, serialise: () => string): void {
    try {
      if (this.closing || !this.queue.addMessage(serialise())) return this.drop();
      this.sender.schedule();
    } catch (error) {
      this.losses.reject(event, explain(error));
    }
  }

  private drop(): void {
    const full = 'the queue is full; flush more often or raise maxQueueBytes';
    this.losses.drop(1, this.closing ? 'the client is closed' : full);
  }
}
