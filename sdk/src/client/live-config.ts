import { LiftgateError, type Report } from '../error.js';
import { createEvaluator, type Config, type Evaluator } from '../evaluator/index.js';
import { within } from '../timers.js';
import { ConfigSource } from './config-source.js';
import type { Settings } from './options.js';
import { callSafely } from './reporter.js';
import { SavedConfig } from './saved-config.js';

export interface Update {
  /** Whether the configuration is new, so that answers may differ. */
  changed: boolean;
  ready: boolean;
  stale: boolean;
}

/** The configuration in use: the server's, or else the saved one, or else the bundled one. A failure never removes it. */
export class LiveConfig {
  evaluator: Evaluator | undefined;
  publicKeys: readonly string[] = [];

  private readonly source: ConfigSource;
  private readonly saved: SavedConfig | undefined;
  private readonly listeners = new Set<(update: Update) => unknown>();
  private stale = true;
  private confirmedAt = -Infinity;
  private refreshing: { since: number; done: Promise<void> } | undefined;

  constructor(
    private readonly settings: Settings,
    private readonly report: Report,
  ) {
    this.source = new ConfigSource(settings, {
      confirm: (config) => this.confirm(config),
      fail: (problem) => this.fail(problem),
    });
    this.saved = settings.configStore && new SavedConfig(settings.configStore, settings, report);
    if (settings.config) this.use(settings.config);
  }

  get status(): { ready: boolean; stale: boolean; streaming: boolean } {
    return { ready: this.evaluator !== undefined, stale: this.stale, streaming: this.source.isStreaming };
  }

  /** Resolves when the server has answered, or else when both it and the store have had their chance. */
  async start(): Promise<void> {
    const { startTimeoutMs } = this.settings;
    const deadline = Date.now() + startTimeoutMs;
    const loading = this.saved?.load().then((config) => this.restore(config));
    await this.source.poll(startTimeoutMs);
    if (loading && this.stale) await within(Math.max(0, deadline - Date.now()), loading);
  }

  refresh(maxAgeMs: number): Promise<void> {
    const now = Date.now();
    if (now - this.confirmedAt < maxAgeMs) return Promise.resolve();
    const { startTimeoutMs } = this.settings;
    // Callers share a request, but not one that was lost with the invocation that made it.
    if (!this.refreshing || now - this.refreshing.since >= Math.min(maxAgeMs, startTimeoutMs)) {
      this.refreshing = { since: now, done: this.source.poll(startTimeoutMs) };
    }
    return within(startTimeoutMs, this.refreshing.done);
  }

  subscribe(listener: (update: Update) => unknown): () => void {
    const own = (update: Update): unknown => listener(update);
    this.listeners.add(own);
    return () => void this.listeners.delete(own);
  }

  async stop(): Promise<void> {
    this.source.stop();
    this.listeners.clear();
    if (this.saved) await within(this.settings.flushTimeoutMs, this.saved.written);
  }

  private use(config: Config): void {
    this.evaluator = createEvaluator(config);
    this.publicKeys = [...config.experiments, ...(config.decisions ?? [])]
      .filter((entry) => entry?.public === true && typeof entry.key === 'string')
      .map(({ key }) => key);
  }

  private restore(config: Config | undefined): void {
    if (!config || this.confirmedAt > 0) return;
    this.use(config);
    this.announce(true, true);
  }

  private confirm(config: Config | undefined): void {
    this.confirmedAt = Date.now();
    if (config) {
      this.use(config);
      this.saved?.save(config);
    }
    this.announce(config !== undefined, false);
  }

  private fail(problem: string): void {
    this.announce(false, true);
    const awaited = this.saved ? 'the saved configuration, or fallbacks,' : 'fallbacks';
    const message = `${problem} Serving ${this.evaluator ? 'the last configuration' : awaited} and trying again.`;
    this.report(new LiftgateError('CONFIG_FAILED', message));
  }

  private announce(changed: boolean, stale: boolean): void {
    if (!changed && stale === this.stale) return;
    this.stale = stale;
    const update = { changed, ready: this.evaluator !== undefined, stale };
    for (const listener of [...this.listeners]) callSafely(listener, update);
  }
}
