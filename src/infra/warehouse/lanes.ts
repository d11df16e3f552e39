import { isOutOfMemory } from './out-of-memory.js';
import type { Turnstile } from './turnstile.js';

/** How long a new query may run in the second lane while another waits. */
const QUANTUM_MS = 200;
/** Until the first lane's query has run this long, it will likely be free soon, and nothing is stopped. */
const PATIENCE_MS = 500;
/** One that has run this long without ending waits for the first lane. */
const SLOW_MS = 2000;

interface Attempt {
  readonly startedAt: number;
  readonly controller: AbortController;
  readonly ended: Promise<void>;
}

interface Entry {
  /** Its longest attempt so far. */
  spentMs: number;
  attempt?: Attempt | undefined;
  begin?: ((signal: AbortSignal, end: () => void) => void) | undefined;
}

const OVERTAKEN = Symbol('overtaken');

/**
 * Shares two threads among users' queries. The oldest runs to its end in the first lane. In the second, a query that
 * keeps a less tried one waiting is stopped and starts over later, so a quick query never waits for a slow one.
 */
export class Lanes {
  private readonly entries: Entry[] = [];
  private firstLane: { isOpen: boolean; close?: () => void } | undefined;
  private pauses = 0;
  private timer: NodeJS.Timeout | undefined;

  /** The first lane takes one of the turns of `readers`. */
  constructor(private readonly readers: Turnstile) {}

  /** `task` must stop when its signal aborts, and be harmless to repeat. */
  async run<Result>(task: (signal: AbortSignal) => Promise<Result>, signal: AbortSignal): Promise<Result> {
    const entry: Entry = { spentMs: 0 };
    this.entries.push(entry);
    try {
      for (let isLastChance = false; ;) {
        const [turn, end] = await this.turn(entry, signal);
        const hadCompany = this.entries[0] !== entry;
        const stop = (): void => entry.attempt?.controller.abort(signal.reason);
        signal.addEventListener('abort', stop);
        try {
          signal.throwIfAborted();
          return await task(turn);
        } catch (error) {
          signal.throwIfAborted();
          const cause: unknown = turn.aborted ? turn.reason : error;
          if (cause === OVERTAKEN) continue;
          // Memory is the whole engine's, so another query may be to blame.
          const isInDoubt = turn.aborted || hadCompany || this.attempts().length > 1;
          if (!isOutOfMemory(cause) || !isInDoubt || isLastChance) throw cause;
          isLastChance = true;
          entry.spentMs = Infinity;
        } finally {
          signal.removeEventListener('abort', stop);
          end();
        }
      }
    } finally {
      // Other readers that wait get the turn first.
      if (this.entries[0] === entry) this.closeFirstLane();
      this.entries.splice(this.entries.indexOf(entry), 1);
      this.dispatch();
    }
  }

  /** Stops the running queries as if `shortage` were their own error, and keeps the first lane shut while `task` runs. */
  async without<Result>(shortage: unknown, task: () => Promise<Result>): Promise<Result> {
    this.pauses++;
    try {
      const attempts = this.attempts();
      for (const { controller } of attempts) controller.abort(shortage);
      await Promise.all(attempts.map(({ ended }) => ended));
      return await task();
    } finally {
      this.pauses--;
      this.dispatch();
    }
  }

  private attempts(): Attempt[] {
    return this.entries.flatMap(({ attempt }) => attempt ?? []);
  }

  private turn(entry: Entry, signal: AbortSignal): Promise<[AbortSignal, () => void]> {
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const leave = (): void => {
        entry.begin = undefined;
        reject(signal.reason as Error);
      };
      signal.addEventListener('abort', leave);
      entry.begin = (...turn) => {
        signal.removeEventListener('abort', leave);
        resolve(turn);
      };
      this.dispatch();
    });
  }

  private dispatch(): void {
    clearTimeout(this.timer);
    if (this.entries.length === 0) return;
    this.openFirstLane();

    const oldest = this.firstLane?.isOpen && this.pauses === 0 ? this.entries[0] : undefined;
    if (oldest?.begin) this.start(oldest);
    const others = this.entries.filter((entry) => entry !== oldest);
    const [next] = others
      .filter(({ begin, spentMs }) => begin && spentMs < SLOW_MS)
      .sort((a, b) => a.spentMs - b.spentMs);
    if (!next) return;
    const running = others.find(({ attempt }) => attempt)?.attempt;
    if (!running) {
      this.start(next);
      return this.dispatch();
    }
    const due = Math.max(
      running.startedAt + QUANTUM_MS + 4 * next.spentMs,
      (oldest?.attempt?.startedAt ?? 0) + PATIENCE_MS,
    );
    this.timer = setTimeout(() => running.controller.abort(OVERTAKEN), Math.max(0, due - performance.now()));
  }

  private start(entry: Entry): void {
    const { begin } = entry;
    const startedAt = performance.now();
    const controller = new AbortController();
    const ended = new Promise<void>((resolve) =>
      begin!(controller.signal, () => {
        entry.spentMs = Math.max(entry.spentMs, performance.now() - startedAt);
        entry.attempt = undefined;
        resolve();
      }),
    );
    entry.begin = undefined;
    entry.attempt = { startedAt, controller, ended };
  }

  private openFirstLane(): void {
    if (this.firstLane) return;
    const lane: Lanes['firstLane'] = (this.firstLane = { isOpen: false });
    const closed = new Promise<void>((resolve) => (lane.close = resolve));
    void this.readers.run(async () => {
      lane.isOpen = true;
      // Never within the dispatch that asked for the turn.
      await Promise.resolve();
      this.dispatch();
      await closed;
    });
  }

  private closeFirstLane(): void {
    this.firstLane?.close?.();
    this.firstLane = undefined;
  }
}
