import { explain, type Report } from '../../error.js';
import type { Context, Exposure } from '../../evaluator/answer.js';
import { Losses } from '../../events/losses.js';
import type { Status } from '../interface.js';
import type { Settings } from '../options.js';
import type { Store } from '../storage.js';
import { type Call, exposureCall, messageOf } from './message.js';
import { entryOf, Queue } from './queue.js';
import { Sender } from './sender.js';

const REMEMBERED = 10_000;

/** What happens to a new event. Only `closed` counts it as lost. */
export type Gate = 'send' | 'hold' | 'discard' | 'closed';

export class EventLog {
  readonly #losses: Losses;
  readonly #queue: Queue;
  readonly #sender: Sender;
  readonly #logged = new Set<string>();
  #gate: Gate = 'hold';
  #away = false;
  #partingSoon = false;

  constructor(settings: Settings, store: Store, report: Report) {
    this.#losses = new Losses(report);
    this.#queue = new Queue(store, this.#losses, settings.maxQueueBytes);
    // A refused batch may have held exposures, which must be logged again when next seen.
    this.#sender = new Sender(settings, this.#queue, this.#losses, report, () => this.#logged.clear());
  }

  get counts(): Pick<Status, 'queued' | 'rejected' | 'dropped'> {
    return { queued: this.#queue.length, rejected: this.#losses.rejected, dropped: this.#losses.dropped };
  }

  set gate(gate: Gate) {
    if (gate === this.#gate) return;
    this.#gate = gate;
    if (gate === 'send') this.#queue.adopt();
    this.#sender.run(gate === 'send');
    if (gate !== 'discard') return;
    this.#queue.remove(this.#queue.list());
    this.#logged.clear();
  }

  record(call: Call, context: Context): void {
    this.#add(call, context, false);
  }

  link(context: Context): void {
    this.#addOnce([context.userId, context.anonymousId], { type: 'identify' }, context);
  }

  expose(exposure: Exposure, context: Context): void {
    const { experiment, run, variant, unit } = exposure;
    this.#addOnce([experiment, run, variant, unit], exposureCall(exposure), context);
  }

  async flush(): Promise<boolean> {
    const { dropped } = this.#losses;
    return (await this.#sender.drain()) && dropped === this.#losses.dropped;
  }

  /** The page is hidden, and may never run again. It certainly will not if `forGood`. */
  leave(forGood = false): void {
    this.#away = true;
    const stranded = this.#sender.part();
    if (forGood && stranded > 0) this.#losses.drop(stranded, 'storage is blocked or full');
    this.#losses.summarise();
  }

  resume(): void {
    this.#away = false;
    if (this.#queue.length > 0) void this.#sender.sendNow();
  }

  #addOnce(identity: unknown[], call: Call, context: Context): void {
    const key = JSON.stringify(identity);
    if (this.#logged.has(key) || !this.#add(call, context, true)) return;
    if (this.#logged.size >= REMEMBERED) this.#logged.clear();
    this.#logged.add(key);
  }

  #add(call: Call, context: Context, vital: boolean): boolean {
    if (this.#gate === 'closed') this.#losses.drop(1, 'the client is closed');
    if (this.#gate === 'closed' || this.#gate === 'discard') return false;
    try {
      if (!this.#queue.add(entryOf(messageOf(call, context, !vital), vital))) return false;
    } catch (error) {
      this.#losses.reject(call.event, explain(error));
      return false;
    }
    this.#dispatch();
    return true;
  }

  #dispatch(): void {
    this.#sender.schedule();
    if (!this.#away || this.#partingSoon) return;
    this.#partingSoon = true;
    queueMicrotask(() => {
      this.#partingSoon = false;
      this.#sender.part();
    });
  }
}
