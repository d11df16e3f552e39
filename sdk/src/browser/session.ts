import type { Bootstrap } from '../bootstrap.js';
import type { Report } from '../error.js';
import type { Context } from '../evaluator/answer.js';
import { unitId } from '../evaluator/bucketing.js';
import { within } from '../timers.js';
import { keepsUnits } from './context.js';
import { EventLog, type Gate } from './events/event-log.js';
import { Feed } from './feed.js';
import { Identity } from './identity.js';
import { Listeners } from './listeners.js';
import type { Settings } from './options.js';
import { hasAnswers } from './read.js';
import { Store } from './storage.js';
import { isPrerendering, watchPage } from './watch-page.js';

/** One page's user, consent, answers and events. Until `connect`, it leaves no trace outside itself. */
export class Session {
  readonly feed: Feed;
  readonly events: EventLog;
  readonly listeners: Listeners;
  readonly #settings: Settings;
  readonly #store: Store;
  readonly #identity: Identity;
  /** Undefined until the user has answered. */
  #consent: boolean | undefined;
  #unwatch: (() => void) | undefined;
  #closed = false;

  constructor(settings: Settings, report: Report, context: Context, bootstrap: Bootstrap | undefined) {
    const store = (this.#store = new Store(settings));
    const feed = (this.feed = new Feed(settings, store, report, () => this.#settle()));
    this.#settings = settings;
    this.#identity = new Identity(store, settings.live);
    this.#consent = settings.requireConsent ? undefined : true;
    this.events = new EventLog(settings, store, report);
    this.listeners = new Listeners(() => [feed.answers, feed.stale, feed.preview]);
    this.#aim({ ...bootstrap?.context, ...context }, bootstrap);
    this.#settle();
  }

  connect(): Promise<void> {
    if (!this.#settings.live || this.#closed) return Promise.resolve();
    this.#unwatch ??= watchPage({
      shown: () => {
        this.#followTabs();
        this.#settle();
        this.events.resume();
        void this.feed.refresh();
      },
      hidden: (forGood) => this.events.leave(forGood),
      stored: (consentWithdrawn) => (consentWithdrawn ? this.consent(false) : this.#followTabs()),
    });
    this.feed.start();
    this.#persist();
    if (document.hidden) this.events.leave();
    else this.events.resume();
    return this.refresh();
  }

  disconnect(): void {
    this.#unwatch?.();
    this.#unwatch = undefined;
    this.events.leave(this.#closed);
    this.feed.stop();
    this.#settle();
  }

  async close(): Promise<void> {
    this.feed.stop();
    await this.events.flush();
    if (this.#closed) return;
    this.#closed = true;
    this.disconnect();
  }

  refresh(): Promise<void> {
    return this.whenConnected(() => within(this.#settings.startTimeoutMs, this.feed.refresh()));
  }

  /** React runs the effects of a provider's children just before the one that connects. */
  whenConnected<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.#unwatch ? work() : Promise.resolve().then(work);
  }

  change(context: Context, bootstrap?: Bootstrap): Promise<void> {
    this.#aim(context, bootstrap);
    this.#persist();
    return this.refresh();
  }

  reset(context: Context): Promise<void> {
    this.#identity.forget();
    this.feed.forget();
    return this.change(context);
  }

  consent(granted: boolean): void {
    const wasRefused = this.#consent === false;
    this.#consent = granted;
    this.#persist();
    if (!granted) this.#store.erase();
    else if (wasRefused) this.link();
  }

  link(): void {
    if (unitId(this.feed.context.userId)) this.events.link(this.feed.context);
  }

  #aim(wanted: Context, bootstrap: Bootstrap | undefined): void {
    const context = this.#identity.complete(wanted);
    const fits = hasAnswers(bootstrap) && keepsUnits(bootstrap.context, context, bootstrap.answers);
    this.feed.aim(context, fits ? bootstrap : undefined);
  }

  #followTabs(): void {
    if (!this.#identity.follow()) return;
    this.#aim({}, undefined);
    this.#settle();
    void this.feed.refresh();
  }

  #persist(): void {
    this.#open();
    if (this.#unwatch && this.#identity.claim(this.feed.context.userId)) this.link();
    this.#identity.save();
    this.feed.save();
    this.listeners.notify();
  }

  #settle(): void {
    this.#open();
    this.listeners.notify();
  }

  #open(): void {
    this.#store.writable = !!(this.#consent && this.#unwatch);
    this.events.gate = this.#gate();
  }

  #gate(): Gate {
    const { preview } = this.feed;
    if (!this.#settings.live || this.#consent === false || preview) return 'discard';
    if (this.#closed) return 'closed';
    return this.#store.writable && preview === null && !isPrerendering() ? 'send' : 'hold';
  }
}
