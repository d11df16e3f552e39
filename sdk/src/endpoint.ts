import type { Call, Exchange, Head, Receiver, Transport } from './http/transport.js';
import { after, type Cancel } from './timers.js';

export interface Reply extends Head {
  /** Undefined when it is not JSON. */
  body: unknown;
}

export interface Server {
  url: string;
  key: string;
  transport: Transport;
}

type Request = Partial<Omit<Call, 'url'>>;

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** One route of the server. */
export class Endpoint {
  readonly url: string;
  readonly #server: Server;
  readonly #aborts = new Set<(reason: string) => void>();

  constructor(server: Server, path: string) {
    this.url = `${server.url.replace(/\/+$/, '')}${path}`;
    this.#server = server;
  }

  /** Rejects when there is no whole reply in time. */
  async request(request: Request, timeoutMs: number): Promise<Reply> {
    let head: Head | undefined;
    let text = '';
    const call = this.open(request, {
      onHead: (received) => (head = received),
      onText: (piece) => (text += piece),
    });
    const cancelTimer: Cancel = after(
      timeoutMs,
      () => call.abort(`no answer within ${timeoutMs} ms`),
      !request.background,
    );
    await call.done.finally(cancelTimer);
    return { ...head!, body: parseJson(text) };
  }

  /** Aborting rejects `done` at once, whether or not the transport heeds it. */
  open(request: Request, receiver: Receiver): { done: Promise<void>; abort: (reason: string) => void } {
    const headers: Call['headers'] = { ...request.headers, authorization: `Bearer ${this.#server.key}` };
    if (request.body !== undefined) headers['content-type'] = 'application/json';
    let abort!: (reason: string) => void;
    const done = new Promise<void>((resolve, reject) => {
      let exchange: Exchange | undefined = undefined;
      abort = (reason) => {
        reject(new Error(reason));
        if (this.#aborts.delete(abort)) exchange?.abort();
      };
      this.#aborts.add(abort);
      exchange = this.#server.transport({ ...request, url: this.url, headers }, receiver);
      exchange.done.then(resolve, reject);
    });
    return { done: done.finally(() => this.#aborts.delete(abort)), abort };
  }

  /** Ends every request under way. */
  abort(): void {
    for (const abort of this.#aborts) abort('no answer in time');
  }
}

/** Says what was wrong with a reply that could not be used. */
export function describeReply({ status, body }: Pick<Reply, 'status' | 'body'>): string {
  const detail = (body as { detail?: unknown } | null | undefined)?.detail;
  if (typeof detail === 'string') return `status ${status}, ${JSON.stringify(detail)}`;
  if (status === 401 || status === 403) return `status ${status}; check "key", and any proxy on the way`;
  if (status < 400 || status === 404)
    return `status ${status}; check that "url" is the Liftgate server's own`;
  return `status ${status}`;
}
