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
  /** Polls and streamed changes are numbered, so that a slow reply cannot undo a later one. */
  private issued = 0;
  private applied = 0;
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
    const { etag } = this;
    const number = ++this.issued;
    const isOvertaken = (): boolean => this.stopped || this.applied > number;
    try {
      const headers: Record<string, string> = etag ? { 'if-none-match': etag } : {};
      const reply = await this.endpoint.request({ headers, background }, timeoutMs);
      if (isOvertaken()) return;
      const isUnchanged = reply.status === 304 && etag !== null;
      if (!isUnchanged && !(reply.status === 200 && reply.body)) throw new Error(describeReply(reply));
      const config = isUnchanged ? undefined : readable(reply.body);
      this.applied = number;
      this.stream?.start(this.failures > 0);
      this.confirm(config ? reply.etag : this.etag, config);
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
    if (event === 'config') {
      const config = readable(parseJson(data));
      this.applied = ++this.issued;
      this.confirm(id, config);
    } else this.confirm(this.etag);
  }

  private confirm(etag: string | null, config?: Config): void {
    const isNew = etag === null || etag !== this.etag;
    this.etag = etag;
    this.failures = 0;
    const { pollIntervalMs } = this.settings;
    this.pollAfter(pollIntervalMs * 0.8 + jitter(pollIntervalMs * 0.2));
    this.consumer.confirm(isNew ? config : undefined);
  }

  private pollAfter(ms: number): void {
    this.cancelPoll?.();
    if (this.isStreaming || this.stopped) return;
    this.cancelPoll = after(ms, () => void this.poll(this.settings.requestTimeoutMs, true));
  }
}
