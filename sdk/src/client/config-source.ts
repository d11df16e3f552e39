import { describeReply, Endpoint, parseJson } from '../endpoint.js';
import { explain } from '../error.js';
import { isConfig } from '../evaluator/evaluator.js';
import type { Config } from '../evaluator/index.js';
import { after, backoff, jitter, type Cancel } from '../timers.js';
import { ConfigStream } from './config-stream.js';
import type { ServerEvent } from './event-stream.js';
import type { Settings } from './options.js';

interface Consumer {
  /** The server has vouched for a new configuration, or for the last one. */
  confirm: (config?: Config) => void;
  fail: (problem: string) => void;
}

function readable(body: unknown): Config {
  if (isConfig(body)) return body;
  throw new Error('its format is unknown to this version; upgrade @liftgate/sdk');
}

/** Follows the server's configuration: by stream, and by polling whenever the stream is not open. */
export class ConfigSource {
  private readonly endpoint: Endpoint;
  private readonly stream: ConfigStream | undefined;
  private etag: string | null = null;
  /** Rises with each confirmation, so that a slow reply cannot undo a later one. */
  private confirmations = 0;
  private failures = 0;
  private stopped = false;
  private cancelPoll: Cancel | undefined;

  constructor(
    private readonly settings: Settings,
    private readonly consumer: Consumer,
  ) {
    this.endpoint = new Endpoint(settings, '/v1/config');
    if (!settings.stream) return;
    this.stream = new ConfigStream(settings, {
      etag: () => this.etag,
      onEvent: (event) => this.hear(event),
      onBreak: () => this.pollAfter(backoff(1)),
    });
  }

  get isStreaming(): boolean {
    return this.stream?.isOpen ?? false;
  }

  /** Never rejects. */
  async poll(timeoutMs: number, background = false): Promise<void> {
    if (this.stopped) return;
    const { etag, confirmations } = this;
    const isOvertaken = (): boolean => this.stopped || this.confirmations !== confirmations;
    try {
      const headers: Record<string, string> = etag ? { 'if-none-match': etag } : {};
      const reply = await this.endpoint.request({ headers, background }, timeoutMs);
      if (isOvertaken()) return;
      if (reply.status === 304 && etag) this.confirm(etag);
      else if (reply.status === 200 && reply.body) this.confirm(reply.etag, readable(reply.body));
      else throw new Error(describeReply(reply));
      if (!this.stopped) this.stream?.start();
    } catch (error) {
      if (isOvertaken()) return;
      this.pollAfter(backoff(++this.failures));
      this.consumer.fail(`Could not load ${this.endpoint.url} (${explain(error)}).`);
    }
  }

  stop(): void {
    this.stopped = true;
    this.cancelPoll?.();
    this.stream?.stop();
    this.endpoint.abort();
  }

  private hear({ event, id, data }: ServerEvent): void {
    if (event === 'config') this.confirm(id, readable(parseJson(data)));
    else if (event === 'heartbeat') this.confirm(this.etag);
    this.cancelPoll?.();
  }

  private confirm(etag: string | null, config?: Config): void {
    const isNew = etag === null || etag !== this.etag;
    this.etag = etag;
    this.confirmations++;
    this.failures = 0;
    const { pollIntervalMs } = this.settings;
    this.pollAfter(pollIntervalMs * 0.8 + jitter(pollIntervalMs * 0.2));
    this.consumer.confirm(isNew ? config : undefined);
  }

  private pollAfter(ms: number): void {
    this.cancelPoll?.();
    if (this.isStreaming) return;
    this.cancelPoll = after(ms, () => void this.poll(this.settings.requestTimeoutMs, true));
  }
}
