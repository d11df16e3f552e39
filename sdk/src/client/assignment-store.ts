import { explain, LiftgateError, type Report } from '../error.js';
import type { Assigned } from '../evaluator/index.js';
import { within } from '../timers.js';

type Text = string | null | undefined;

/** Text by key, with one key for each experiment, run and unit. A `Map` is one, and so is a Redis client. */
export interface AssignmentStore {
  get(key: string): Text | PromiseLike<Text>;
  /** Where processes share the store, it should leave a key that has a value alone. */
  set(key: string, text: string): unknown;
}

interface Known {
  assigned: Assigned | undefined;
  until: number;
}

const REMEMBERED = 50_000;
/** Another process may assign the unit at any time, so "none" holds only for about a request. */
const NONE_HOLDS_MS = 10_000;

function isPromise(value: unknown): value is PromiseLike<unknown> {
  return typeof (value as PromiseLike<unknown> | undefined)?.then === 'function';
}

function parse(text: Text): Assigned | undefined {
  if (text === null || text === undefined) return undefined;
  const [allocation, variant] = JSON.parse(text) as unknown[];
  if (!Number.isInteger(allocation) || typeof variant !== 'string') throw new Error('a value is damaged');
  return { allocation: allocation as number, variant };
}

/** Lets synchronous code read a store that may be asynchronous, by remembering what was loaded or saved lately. */
export class AssignmentCache {
  private newer = new Map<string, Known>();
  private older = new Map<string, Known>();
  private readonly writes = new Set<Promise<unknown>>();
  private isAsynchronous = false;

  constructor(
    private readonly store: AssignmentStore,
    private readonly timeoutMs: number,
    private readonly report: Report,
  ) {}

  /** Throws unless the answer is at hand. */
  get(key: string): Assigned | undefined {
    const known = this.recall(key);
    if (known && performance.now() < known.until) return known.assigned;
    try {
      const text = this.isAsynchronous ? undefined : this.read(key);
      if (!this.isAsynchronous) return parse(text as Text);
      Promise.resolve(text).catch(() => {});
      throw new Error('it is asynchronous, so await loadAssignments(context) before deciding');
    } catch (error) {
      this.complain('read', error);
      throw error;
    }
  }

  /** Never rejects. */
  async load(key: string): Promise<void> {
    if (this.recall(key)?.assigned) return;
    let failure: unknown = new Error(`no answer in ${this.timeoutMs} ms`);
    const loading = async (): Promise<void> => {
      const assigned = parse(await this.read(key));
      // One may have been saved meanwhile.
      if (this.isAsynchronous && !this.recall(key)?.assigned) this.remember(key, assigned);
      failure = undefined;
    };
    await within(
      this.timeoutMs,
      loading().catch((error: unknown) => (failure = error)),
    );
    if (failure) this.complain('read', failure);
  }

  /** A unit keeps its first. Never throws. */
  keep(key: string, { allocation, variant }: Assigned): void {
    if (this.recall(key)?.assigned) return;
    const save = async (): Promise<void> => {
      const reading = this.recall(key) && this.isAsynchronous ? undefined : this.read(key);
      const stored = parse(isPromise(reading) ? await reading : reading);
      this.remember(key, stored ?? { allocation, variant });
      if (!stored) await this.store.set(key, JSON.stringify([allocation, variant]));
    };
    const write = save()
      .catch((error: unknown) => {
        // So that the next exposure tries again.
        this.newer.delete(key);
        this.older.delete(key);
        this.complain('write to', error);
      })
      .finally(() => this.writes.delete(write));
    this.writes.add(write);
  }

  /** Resolves once the writes so far have ended, or at the deadline. */
  written(timeoutMs: number): Promise<void> {
    return within(timeoutMs, Promise.all(this.writes));
  }

  private read(key: string): Text | PromiseLike<Text> {
    const text = this.store.get(key);
    if (isPromise(text)) this.isAsynchronous = true;
    return text;
  }

  private recall(key: string): Known | undefined {
    return this.newer.get(key) ?? this.older.get(key);
  }

  private remember(key: string, assigned: Assigned | undefined): void {
    if (this.newer.size >= REMEMBERED) [this.older, this.newer] = [this.newer, new Map<string, Known>()];
    this.newer.set(key, { assigned, until: assigned ? Infinity : performance.now() + NONE_HOLDS_MS });
  }

  private complain(verb: string, error: unknown): void {
    this.report(new LiftgateError('STORE_FAILED', `Could not ${verb} "assignmentStore": ${explain(error)}.`));
  }
}
