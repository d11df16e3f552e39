import { Endpoint, describeReply } from '../endpoint.js';
import { LiftgateError, explain, type Report } from '../error.js';
import { isConfig } from '../evaluator/evaluator.js';
import { createEvaluator, type Evaluator } from '../evaluator/index.js';
import { after, backoff, type Cancel } from '../timers.js';
import type { Settings } from './options.js';

/** Keeps an evaluator up to date. A failed poll leaves the last good one in place. */
export class ConfigPoller {
  evaluator: Evaluator | undefined;
  /** Whether the latest poll failed to confirm the configuration. */
  stale = true;

  private readonly endpoint: Endpoint;
  private etag: string | null = null;
  private failures = 0;
  private stopped = false;
  private cancelNext: Cancel | undefined;

  constructor(
    private readonly settings: Settings,
    private readonly report: Report,
  ) {
    this.endpoint = new Endpoint(settings, '/v1/config');
    this.evaluator = settings.config && createEvaluator(settings.config);
  }

  /** Resolves when the first poll has ended, however it ended. */
  start(): Promise<void> {
    return this.poll(this.settings.startTimeoutMs);
  }

  stop(): void {
    this.stopped = true;
    this.cancelNext?.();
    this.endpoint.abort();
  }

  private async poll(timeoutMs: number): Promise<void> {
    const problem = await this.refresh(timeoutMs).catch(explain);
    if (this.stopped) return;

    const { pollIntervalMs, requestTimeoutMs } = this.settings;
    this.stale = problem !== undefined;
    this.failures = this.stale ? this.failures + 1 : 0;
    this.cancelNext = after(
      this.stale ? backoff(this.failures) : pollIntervalMs,
      () => void this.poll(requestTimeoutMs),
    );
    if (problem === undefined) return;
    const meanwhile = this.evaluator ? 'the last configuration' : 'fallbacks';
    const message = `Could not load ${this.endpoint.url} (${problem}). Serving ${meanwhile} and trying again.`;
    this.report(new LiftgateError('CONFIG_FAILED', message));
  }

  private async refresh(timeoutMs: number): Promise<undefined> {
    const reply = await this.endpoint.request(
      this.etag ? { headers: { 'if-none-match': this.etag } } : {},
      timeoutMs,
    );
    if (reply.status === 304 && this.etag) return;
    if (reply.status !== 200 || reply.body === undefined) throw new Error(describeReply(reply));
    if (!isConfig(reply.body))
      throw new Error('its format is unknown to this version; upgrade @liftgate/sdk');
    this.evaluator = createEvaluator(reply.body);
    this.etag = reply.etag;
  }
}
