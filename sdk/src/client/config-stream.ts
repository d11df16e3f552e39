import { Endpoint } from '../endpoint.js';
import { explain } from '../error.js';
import { after, backoff, type Cancel } from '../timers.js';
import { eventReader, type ServerEvent } from './event-stream.js';
import type { Settings } from './options.js';

interface Follower {
  /** Of the configuration that it has. */
  etag: () => string | null;
  /** Throws for an event that it cannot use. */
  onEvent: (event: ServerEvent) => void;
  onBreak: () => void;
}

/** A stream that breaks sooner than this does not end the backoff. */
const STEADY_MS = 10_000;

/** Stays connected to `/v1/stream`. The server speaks first, so a stream that a proxy holds back never counts as open. */
export class ConfigStream {
  isOpen = false;
  private readonly endpoint: Endpoint;
  private failures = 0;
  private running = false;
  private listening = false;
  private cancelTimer: Cancel | undefined;

  constructor(
    private readonly settings: Settings,
    private readonly follower: Follower,
  ) {
    this.endpoint = new Endpoint(settings, '/v1/stream');
  }

  /** Once started, it only cuts a long pause short, and only when the server is back from an outage. */
  start(isBack: boolean): void {
    if (this.listening || (this.running && !isBack)) return;
    this.running = true;
    this.failures = 0;
    // Not at once: a script that is about to end need not connect.
    this.wait(0, () => void this.follow());
  }

  stop(): void {
    this.running = this.isOpen = false;
    this.cancelTimer?.();
    this.endpoint.abort();
  }

  private wait(ms: number, action: () => void): void {
    this.cancelTimer?.();
    if (this.running) this.cancelTimer = after(ms, action);
  }

  private async follow(): Promise<void> {
    const startedAt = Date.now();
    this.listening = true;
    // The poll that follows a break reports an outage, if there is one.
    await this.listen().catch(() => undefined);
    this.listening = false;
    if (!this.running) return;
    const wasOpen = this.isOpen;
    this.isOpen = false;
    this.failures = wasOpen && Date.now() - startedAt > STEADY_MS ? 1 : this.failures + 1;
    this.wait(backoff(this.failures), () => void this.follow());
    if (wasOpen) this.follower.onBreak();
  }

  private listen(): Promise<void> {
    const { requestTimeoutMs, heartbeatTimeoutMs } = this.settings;
    const etag = this.follower.etag();
    const headers = { accept: 'text/event-stream', ...(etag && { 'last-event-id': etag }) };
    const expectWithin = (ms: number): void => this.wait(ms, () => abort(`no heartbeat within ${ms} ms`));
    const read = eventReader((event) => {
      if (!this.running) return;
      this.isOpen = true;
      this.follower.onEvent(event);
    });
    const { done, abort } = this.endpoint.open(
      { headers, background: true },
      {
        onHead: ({ status }) => status === 200 || abort(`status ${status}`),
        onText: (text) => {
          expectWithin(heartbeatTimeoutMs);
          try {
            read(text);
          } catch (error) {
            abort(explain(error));
          }
        },
      },
    );
    expectWithin(Math.min(requestTimeoutMs, heartbeatTimeoutMs));
    return done;
  }
}
