import { countOf, LiftgateError, type Report } from '../../error.js';
import type { Losses } from '../../events/losses.js';
import { judge, type Outcome } from '../../events/post-batch.js';
import { backoff, within } from '../../timers.js';
import type { Settings } from '../options.js';
import { post } from '../post.js';
import type { Entry, Queue } from './queue.js';

const BATCH_BYTES = 200_000;
/** A page may leave 64 KiB of requests behind in all, and other scripts draw on that too. */
const PARTING_BYTES = 60_000;
/** Leaves room for what the page's own last handlers track. */
const PARTING_BATCH_BYTES = 48_000;

function fitting(entries: Entry[], room: number): Entry[] {
  return entries.filter(({ bytes }) => bytes < room && (room -= bytes + 1) >= 0);
}

async function postBatch(settings: Settings, messages: string[], keepalive: boolean): Promise<Outcome> {
  const envelope = JSON.stringify({ writeKey: settings.key, sentAt: new Date() });
  const body = `{"batch":[${messages.join()}],${envelope.slice(1)}`;
  const reply = await post(settings, '/v1/batch', { body, keepalive });
  return typeof reply === 'string' ? { kind: 'retry', problem: reply } : judge(reply, messages);
}

/** Empties the queue. A message leaves it only with the server's final word. */
export class Sender {
  readonly #settings: Settings;
  readonly #queue: Queue;
  readonly #losses: Losses;
  readonly #report: Report;
  readonly #onRefusal: () => void;
  /** In requests that outlive the page. */
  readonly #parting = new Set<Entry>();
  /** Each ends a `drain`, once these have left the queue. */
  readonly #waiting = new Map<() => void, Entry[]>();
  #running = false;
  #sending = false;
  #failures = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(settings: Settings, queue: Queue, losses: Losses, report: Report, onRefusal: () => void) {
    this.#settings = settings;
    this.#queue = queue;
    this.#losses = losses;
    this.#report = report;
    this.#onRefusal = onRefusal;
  }

  run(running: boolean): void {
    this.#running = running;
    if (running) return this.schedule();
    this.#cancel();
    this.#waiting.forEach((_entries, end) => end());
  }

  schedule(): void {
    if (!this.#running || this.#sending || this.#queue.length === 0) return;
    const patience = this.#waiting.size > 0 ? 0 : this.#settings.flushIntervalMs;
    this.#timer ??= setTimeout(
      () => void this.sendNow(),
      this.#failures ? backoff(this.#failures) : patience,
    );
  }

  async sendNow(): Promise<void> {
    this.#cancel();
    if (!this.#running || this.#sending || this.#queue.length === 0) return;
    this.#sending = true;
    const entries = this.#queue.list();
    const batch = fitting(entries, BATCH_BYTES);
    await this.#post(batch, false);
    this.#sending = false;
    if (!this.#failures && batch.length < entries.length) return this.sendNow();
    this.schedule();
  }

  /** Resolves to whether all that is queued now has left the queue in time. */
  async drain(): Promise<boolean> {
    const entries = this.#queue.list();
    if (this.#running && entries.length > 0) {
      let end!: () => void;
      const drained = new Promise<void>((resolve) => this.#waiting.set((end = resolve), entries));
      this.#failures = Math.min(this.#failures, 1);
      void this.sendNow();
      await within(this.#settings.flushTimeoutMs, drained);
      this.#waiting.delete(end);
    }
    return this.#areGone(entries);
  }

  /**
   * Hands the browser as much as it will carry: the last event, which is often why the page is left, then what is
   * vital, then the newest. Saves everything, and returns how many messages are neither handed over nor saved.
   */
  part(): number {
    if (!this.#running) return 0;
    const rest = this.#queue.list().filter((entry) => !this.#parting.has(entry));
    const last = rest.splice(-1);
    const used = [...this.#parting].reduce((sum, { bytes }) => sum + bytes + 1, 0);
    const batch = fitting(
      [...last, ...rest.reverse().sort((a, b) => +b.vital - +a.vital)],
      Math.min(PARTING_BYTES - used, PARTING_BATCH_BYTES),
    );
    for (const entry of batch) {
      entry.handedOver = true;
      this.#parting.add(entry);
    }
    if (batch.length > 0) void this.#post(batch, true);
    return this.#queue.save() ? 0 : this.#queue.list().filter((entry) => !this.#parting.has(entry)).length;
  }

  async #post(batch: Entry[], keepalive: boolean): Promise<void> {
    const messages = batch.map(({ json }) => json);
    const outcome = await postBatch(this.#settings, messages, keepalive);
    if (keepalive) batch.forEach((entry) => this.#parting.delete(entry));
    if (outcome.kind === 'retry') {
      this.#failures++;
      if (keepalive) batch.forEach((entry) => (entry.handedOver = false));
      if (this.#running) this.#queue.save();
      const message = `Could not send ${countOf(batch.length)} (${outcome.problem}). Trying again.`;
      return this.#report(new LiftgateError('DELIVERY_FAILED', message, batch.length));
    }

    this.#failures = 0;
    const { length } = this.#queue.remove(batch);
    if (outcome.kind === 'acknowledged') {
      for (const { event, reason } of outcome.rejections) this.#losses.reject(event, reason);
    } else if (length > 0) {
      this.#onRefusal();
      this.#losses.drop(length, `the server refused the request (${outcome.problem})`);
    }
    for (const [end, entries] of this.#waiting) if (this.#areGone(entries)) end();
  }

  #areGone(entries: Entry[]): boolean {
    return !entries.some((entry) => this.#queue.has(entry));
  }

  #cancel(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }
}
