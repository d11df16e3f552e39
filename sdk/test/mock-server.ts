import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { expandExposures } from '../../src/features/events/tracking/exposure-rows.js';
import { createClient, type Client, type ClientOptions, type LiftgateError } from '../src/index.js';
import { configOf, experiment } from './configs.js';

type Fault = 'hang' | 'reset' | { status: number; body?: unknown };

export interface Message {
  event: string;
  messageId: string;
  properties: Record<string, unknown>;
}

export async function until(condition: () => unknown) {
  const deadline = Date.now() + 20_000;
  while (!condition()) {
    if (Date.now() > deadline) throw new Error(`Still false: ${condition}`);
    await sleep(5);
  }
}

/** Stands in for `/v1/config` and `/v1/batch`, and fails on demand. */
export class MockServer {
  url = '';
  config: unknown = configOf(experiment());
  /** Each spoils one request to its route. */
  faults = { config: [] as Fault[], batch: [] as Fault[] };
  /** Spoils every request. */
  outage: Fault | undefined;
  requests: { path: string; headers: IncomingMessage['headers']; body: string }[] = [];
  notModified = 0;
  stored: Message[] = [];
  errors: LiftgateError[] = [];

  private clients: Client[] = [];
  private http = createServer((request, response) => {
    this.handle(request, response).catch(() => response.destroy());
  });

  async start() {
    await once(this.http.listen(0, '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${(this.http.address() as AddressInfo).port}`;
    return this;
  }

  async stop() {
    this.outage = undefined;
    await Promise.all(this.clients.map((client) => client.close()));
    this.http.close().closeAllConnections();
  }

  async connect(options: Partial<ClientOptions> = {}) {
    const onError = (error: LiftgateError) => this.errors.push(error);
    const client = await createClient({ url: this.url, key: 'secret', onError, ...options });
    this.clients.push(client);
    return client;
  }

  get batches() {
    return this.requests.filter(({ path }) => path.endsWith('/v1/batch')).map(({ body }) => body);
  }

  private async handle(request: IncomingMessage, response: ServerResponse) {
    const { url: path = '', headers } = request;
    if (path.endsWith('/v1/stream')) return response.writeHead(404).end();
    const body = await text(request);
    this.requests.push({ path, headers, body });
    const route = path.endsWith('/v1/config') ? 'config' : 'batch';
    const fault = this.outage ?? this.faults[route].shift();
    if (fault === 'hang') return;
    if (fault === 'reset') return response.destroy();
    if (fault) return response.writeHead(fault.status).end(JSON.stringify(fault.body) ?? '<html>');

    if (route === 'batch') {
      const sent = JSON.parse(body);
      const batch = [...(sent.exposures ? expandExposures(sent.exposures) : []), ...sent.batch];
      this.stored.push(...batch);
      return response.end(JSON.stringify({ success: true, accepted: batch.length, rejected: [] }));
    }
    const config = JSON.stringify(this.config);
    const etag = `"${Buffer.from(config).toString('base64')}"`;
    if (headers['if-none-match'] !== etag) return response.writeHead(200, { etag }).end(config);
    this.notModified++;
    response.writeHead(304).end();
  }
}

/** A fresh server for each test of the file. */
export function useMockServer() {
  let server: MockServer;
  beforeEach(async () => void (server = await new MockServer().start()));
  afterEach(() => server.stop());
  return () => server;
}
