import type { Losses } from '../../events/losses.js';
import { randomId } from '../random-id.js';
import type { Store } from '../storage.js';

/** The server recognises a repeated message for seven days. */
const KEPT_MS = 6 * 86_400_000;
const MAX_EVENT_BYTES = 32 * 1024;

export interface Entry {
  json: string;
  bytes: number;
  time: number;
  /** An exposure or a link between ids, without which other events do not count. */
  vital: boolean;
  /** Whether the browser took it along when the page was left. Nobody hears the reply to that. */
  handedOver?: boolean;
}

export function entryOf(json: string, vital: boolean): Entry {
  const bytes = new TextEncoder().encode(json).length;
  if (bytes > MAX_EVENT_BYTES) throw new RangeError('it is larger than 32 KB as JSON');
  return { json, bytes, time: Date.now(), vital };
}

/** The unacknowledged messages, oldest first. Each tab saves its own under its own name, so that none overwrites another's. */
export class Queue {
  readonly #entries = new Map<string, Entry>();
  readonly #store: Store;
  readonly #losses: Losses;
  readonly #limit: number;
  readonly #folder: string;
  readonly #name: string;
  #bytes = 0;
  #saved = false;

  constructor(store: Store, losses: Losses, limit: number) {
    this.#store = store;
    this.#losses = losses;
    this.#limit = limit;
    this.#folder = `${store.scope}events:`;
    this.#name = this.#folder + randomId();
  }

  get length(): number {
    return this.#entries.size;
  }

  list(): Entry[] {
    return [...this.#entries.values()];
  }

  has({ json }: Entry): boolean {
    return this.#entries.has(json);
  }

  /** The last tenth of the room is for what is vital. */
  add(entry: Entry): boolean {
    if (this.has(entry)) return true;
    if (this.#bytes + entry.bytes > this.#limit * (entry.vital ? 1 : 0.9)) {
      this.#losses.drop(1, 'the queue is full');
      return false;
    }
    this.#entries.set(entry.json, entry);
    this.#bytes += entry.bytes;
    return true;
  }

  /** Returns those that were still there. */
  remove(entries: Entry[]): Entry[] {
    const removed = entries.filter(({ json }) => this.#entries.delete(json));
    for (const { bytes } of removed) this.#bytes -= bytes;
    if (this.#saved) this.save();
    return removed;
  }

  save(): boolean {
    if (this.length > 0) return (this.#saved = this.#store.set(this.#name, this.list()));
    this.#store.remove(this.#name);
    this.#saved = false;
    return true;
  }

  /** Takes over what other pages have left. If one is still open, both send it, and the server stores it once. */
  adopt(): void {
    for (const name of this.#store.names(this.#folder)) {
      const entries = this.#store.get(name);
      this.#store.remove(name);
      for (const entry of Array.isArray(entries) ? (entries as (Entry | null)[]) : []) {
        if (typeof entry?.json !== 'string' || !(entry.bytes <= MAX_EVENT_BYTES)) continue;
        if (Date.now() - entry.time < KEPT_MS) this.add(entry);
        else if (!entry.handedOver) this.#losses.drop(1, 'they were still unsent after six days');
      }
    }
    this.save();
  }
}
