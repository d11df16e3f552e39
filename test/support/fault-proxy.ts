import { once } from 'node:events';
import { createServer, type IncomingMessage, request, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';

export type Fault =
  /** Never answers. */
  | 'hang'
  /** Breaks the connection before the server hears of the request. */
  | 'reset'
  /** Breaks it after the server has answered. */
  | 'lose-reply'
  /** Passes the reply's headers and holds its body back, as a buffering proxy does to a stream. */
  | 'buffer'
  /** Answers in the server's place, with an HTML page unless there is a body. */
  | { status: number; body?: unknown; headers?: Record<string, string> }
  /** Holds the server's reply back, for a time or until a promise resolves. */
  | { delayMs: number }
  | { until: Promise<unknown> }
  /** Changes the text of each piece of the reply. */
  | { rewrite: (text: string) => string };

export interface Passage {
  method: string;
  path: string;
  headers: IncomingMessage['headers'];
  body: string;
  /** By `performance.now()`. */
  at: number;
  fault?: Fault;
  /** The server's, once it has answered. */
  status?: number;
  /** Whether the client's connection is still waiting or listening. */
  open: boolean;
}

/** Stands between a client and a server on loopback, records the requests and spoils those that it is told to. */
export class FaultProxy {
  url = '';
  readonly requests: Passage[] = [];
  /** Chooses the fault of each request for which `next` has none. */
  fault: Fault | ((request: Passage) => Fault | undefined | false) | undefined;

  private planned: { path: string; fault: Fault | undefined }[] = [];
  private readonly replies = new Set<IncomingMessage>();
  private readonly http = createServer((incoming, response) => {
    this.handle(incoming, response).catch(() => response.destroy());
  });

  constructor(private readonly target: string) {}

  async start(): Promise<this> {
    await once(this.http.listen(Number(this.url && new URL(this.url).port), '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${(this.http.address() as AddressInfo).port}`;
    return this;
  }

  /** Connections are refused until the next `start`, which takes the same port. */
  async stop(): Promise<void> {
    if (!this.http.listening) return;
    this.http.close().closeAllConnections();
    await once(this.http, 'close');
  }

  /** Each fault spoils one request whose path starts so, and `undefined` lets one pass. Preflights are not counted. */
  next(path: string, ...faults: (Fault | undefined)[]): void {
    this.planned.push(...faults.map((fault) => ({ path, fault })));
  }

  /** The replies under way, such as streams, pass nothing more and stay open. */
  silence(): void {
    for (const reply of this.replies) reply.unpipe().removeAllListeners('data');
  }

  /** Breaks every connection. */
  cut(): void {
    this.http.closeAllConnections();
  }

  heal(): void {
    this.fault = undefined;
    this.planned = [];
  }

  /** The requests whose path starts so, without preflights. */
  to(path: string): Passage[] {
    return this.requests.filter((passage) => passage.path.startsWith(path) && passage.method !== 'OPTIONS');
  }

  private faultOf(passage: Passage): Fault | undefined {
    const at = this.planned.findIndex(({ path }) => passage.path.startsWith(path));
    if (at >= 0 && passage.method !== 'OPTIONS') return this.planned.splice(at, 1)[0]!.fault;
    return (typeof this.fault === 'function' ? this.fault(passage) : this.fault) || undefined;
  }

  private async handle(incoming: IncomingMessage, response: ServerResponse): Promise<unknown> {
    const { method = '', url: path = '', headers } = incoming;
    const body = await buffer(incoming);
    const passage: Passage = { method, path, headers, body: String(body), at: performance.now(), open: true };
    this.requests.push(passage);
    response.on('close', () => (passage.open = false));
    const fault = (passage.fault = this.faultOf(passage));
    if (fault === 'hang') return;
    if (fault === 'reset') return response.destroy();
    const detail = typeof fault === 'object' ? fault : {};
    if ('status' in detail) {
      const { status, body, headers } = fault as Extract<Fault, { status: number }>;
      return response
        .writeHead(status, { 'access-control-allow-origin': '*', ...headers })
        .end(JSON.stringify(body) ?? '<html>');
    }

    const forwarded = request(this.target, { method, path, headers, agent: false }).end(body);
    forwarded.on('error', () => response.destroy());
    const [reply] = (await once(forwarded, 'response')) as [IncomingMessage];
    passage.status = reply.statusCode;
    reply.on('error', () => response.destroy());
    if ('delayMs' in detail) await sleep(detail.delayMs as number);
    if ('until' in detail) await detail.until;
    if (fault === 'lose-reply' || !passage.open) return [response.destroy(), forwarded.destroy()];

    this.replies.add(reply);
    response.on('close', () => [this.replies.delete(reply), forwarded.destroy()]);
    if ('rewrite' in detail) delete reply.headers['content-length'];
    response.writeHead(reply.statusCode!, reply.headers).flushHeaders();
    if (fault === 'buffer') return;
    if (!('rewrite' in detail)) return reply.pipe(response);
    const { rewrite } = fault as Extract<Fault, { rewrite: unknown }>;
    return reply
      .setEncoding('utf8')
      .on('data', (text: string) => response.write(rewrite(text)))
      .on('end', () => response.end());
  }
}

export function startProxy(target: string): Promise<FaultProxy> {
  return new FaultProxy(target).start();
}
