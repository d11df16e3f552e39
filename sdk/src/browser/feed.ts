import type { Bootstrap } from '../bootstrap.js';
import { describeReply } from '../endpoint.js';
import { LiftgateError, type Report } from '../error.js';
import type { Context } from '../evaluator/answer.js';
import { backoff } from '../timers.js';
import { fingerprint, keepsUnits } from './context.js';
import type { Status } from './interface.js';
import type { Settings } from './options.js';
import { post } from './post.js';
import { type Answers, isAnswers } from './read.js';
import type { Store } from './storage.js';

interface Body {
  answers?: unknown;
  preview?: Status['preview'];
  /** In the cache: the context's fingerprint. */
  of?: string;
}

/** Keeps the answers for the current context. */
export class Feed {
  context: Context = {};
  answers: Answers | undefined;
  stale = false;
  /** Undefined while the server has yet to judge a preview link. */
  preview: Status['preview'] | undefined;

  readonly #settings: Settings;
  readonly #store: Store;
  readonly #report: Report;
  readonly #changed: () => void;
  readonly #cache: string;
  #etag: string | null = null;
  #request: Promise<void> | undefined;
  #failures = 0;
  #running = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(settings: Settings, store: Store, report: Report, changed: () => void) {
    this.#settings = settings;
    this.#store = store;
    this.#report = report;
    this.#changed = changed;
    this.#cache = `${store.scope}answers`;
    if (!settings.preview) this.preview = null;
  }

  /** Another user's answers never stand in, and a reply that is under way for the old context is dropped. */
  aim(context: Context, given?: Bootstrap): void {
    const of = fingerprint(context);
    if (!given && of === fingerprint(this.context)) return;
    const cached = this.#store.get(this.#cache) as Body | undefined;
    if (given) this.answers = given.answers;
    else if (cached?.of === of && isAnswers(cached.answers)) this.answers = cached.answers;
    else if (this.answers && !keepsUnits(this.context, context, this.answers)) this.answers = undefined;
    const isExact = given && of === fingerprint({ ...given.context, anonymousId: context.anonymousId });
    this.stale = !!this.answers && !isExact;
    this.context = { ...context };
    this.#etag = null;
    this.#request = undefined;
  }

  start(): void {
    this.#running = true;
  }

  stop(): void {
    this.#running = false;
    clearTimeout(this.#timer);
  }

  /** Joins the request that is under way, if there is one. Never rejects. */
  refresh(): Promise<void> {
    if (this.#running) this.#request ??= this.#ask(this.context);
    return Promise.resolve(this.#request);
  }

  save(): void {
    if (!this.answers || this.stale || this.preview !== null) return;
    this.#store.set(this.#cache, { of: fingerprint(this.context), answers: this.answers } satisfies Body);
  }

  forget(): void {
    this.#store.remove(this.#cache);
  }

  async #ask(context: Context): Promise<void> {
    const { url, key, preview, refreshIntervalMs } = this.#settings;
    const body = JSON.stringify({ context, preview });
    // Always the same headers, so that one preflight covers every request.
    const headers = { authorization: `Bearer ${key}`, 'if-none-match': this.#etag ?? '""' };
    const reply = await post(this.#settings, '/v1/decide', { headers, body });
    // Its callers go on to wait for the request that has replaced it.
    if (context !== this.context) return this.#request;
    this.#request = undefined;

    let problem = typeof reply === 'string' ? reply : undefined;
    if (typeof reply !== 'string' && !(reply.status === 304 && this.#etag)) {
      const { answers, preview = null } = (reply.body ?? {}) as Body;
      if (reply.status === 200 && isAnswers(answers)) this.#accept(answers, reply.etag, preview);
      else problem = describeReply(reply);
    }
    this.stale = !!problem;
    this.#failures = problem ? this.#failures + 1 : 0;
    this.save();

    clearTimeout(this.#timer);
    const delay = Math.min(problem ? backoff(this.#failures) : Infinity, refreshIntervalMs);
    // A hidden page asks again when it is shown.
    if (this.#running) this.#timer = setTimeout(() => document.hidden || void this.refresh(), delay);
    if (problem) this.#complain(`Could not get answers from ${url} (${problem}). Trying again.`);
    this.#changed();
  }

  #accept(answers: Answers, etag: string | null, preview: Status['preview']): void {
    if (!preview && this.preview !== null)
      this.#complain('The preview link has expired or is not for this environment. Make a new one.');
    this.answers = answers;
    this.#etag = etag;
    this.preview = preview;
  }

  #complain(message: string): void {
    this.#report(new LiftgateError('CONFIG_FAILED', message));
  }
}
