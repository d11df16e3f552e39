import { type ChildProcess, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import type { Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { cleanVariables, liftgate, MAIN, type Outcome } from './cli.js';
import { type Postgres, startPostgres } from './postgres.js';

export interface ServerOptions {
  /** More arguments for `liftgate serve`. */
  parameters?: string[];
  variables?: NodeJS.ProcessEnv;
  /** The command that stands for `liftgate`. */
  command?: string[];
}

export interface Reply {
  status: number;
  headers: Headers;
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- tests check its shape
  body: any;
}

export interface TestProject {
  key: string;
  /** Paths for `api`: the project's, and its production environment's. */
  path: string;
  environment: string;
  serverKey: string;
  clientKey: string;
  /** Runs a command against this project. */
  cli(...parameters: string[]): Promise<Outcome>;
}

/** The built server in a process of its own, on a temporary data folder. */
export class TestServer {
  readonly token = 'owner-token-for-tests';
  readonly folder = mkdtempSync(join(tmpdir(), 'liftgate-'));
  url = '';
  setupUrl: string | null = null;
  log = '';
  process!: ChildProcess;
  protected readonly projects: string[] = [];

  constructor(
    private readonly options: ServerOptions,
    readonly postgres?: Postgres,
  ) {}

  /** After `stop`, starts again on the same folder and port. */
  async start(
    { parameters = [], variables, command = [process.execPath, MAIN] } = this.options,
  ): Promise<void> {
    const port = this.url ? new URL(this.url).port : '0';
    const [program = '', ...rest] = command;
    const child = spawn(
      program,
      [...rest, 'serve', '--json', '--port', port, '--data', this.folder, ...parameters],
      {
        env: {
          ...cleanVariables(),
          LIFTGATE_ADMIN_TOKEN: this.token,
          DATABASE_URL: this.postgres?.url,
          ...variables,
        },
      },
    );
    this.process = child;
    child.stderr.on('data', (chunk) => (this.log += String(chunk)));
    const line = await new Promise<string>((resolve, reject) => {
      createInterface(child.stdout).once('line', resolve);
      child.once('close', () => reject(new Error(`The server ended while starting:\n${this.log}`)));
    });
    Object.assign(this, JSON.parse(line));
  }

  /** Resolves to the exit code. */
  async stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<number | null> {
    if (this.process.kill(signal)) await once(this.process, 'close');
    return this.process.exitCode;
  }

  /** Ends the server and deletes its data. */
  async remove(): Promise<void> {
    await this.stop('SIGKILL');
    this.postgres?.stop();
    rmSync(this.folder, { recursive: true, force: true });
  }

  /** Sends JSON to any path, with a key or token as the bearer. */
  async request(method: string, path: string, bearer?: string, body?: unknown, headers = {}): Promise<Reply> {
    const response = await fetch(this.url + path, {
      method,
      headers: {
        ...(bearer && { authorization: `Bearer ${bearer}` }),
        ...(body !== undefined && { 'content-type': 'application/json' }),
        ...headers,
      },
      body: JSON.stringify(body),
    });
    const text = await response.text();
    return { status: response.status, headers: response.headers, body: text ? JSON.parse(text) : undefined };
  }

  /** Calls the management API as the owner. */
  api(method: string, path: string, body?: unknown): Promise<Reply> {
    return this.request(method, `/api/v1${path}`, this.token, body);
  }

  /** Like `api`, but returns the body and throws unless the call succeeded. */
  async ok(method: string, path: string, body?: unknown): Promise<Reply['body']> {
    const reply = await this.api(method, path, body);
    if (reply.status >= 300) throw new Error(`${method} ${path}: ${JSON.stringify(reply.body)}`);
    return reply.body as unknown;
  }

  /** A project of its own for one test, with keys. */
  async project(): Promise<TestProject> {
    const key = `project-${randomUUID().slice(0, 8)}`;
    const path = `/projects/${key}`;
    this.projects.push(path);
    const environment = `${path}/environments/production`;
    await this.ok('POST', '/projects', { key });
    const keyOf = async (kind: string): Promise<string> =>
      ((await this.ok('POST', `${environment}/keys`, { kind })) as { key: string }).key;
    const cli = (...parameters: string[]): Promise<Outcome> =>
      liftgate([...parameters, '--project', key], { LIFTGATE_URL: this.url, LIFTGATE_TOKEN: this.token });
    return {
      key,
      path,
      environment,
      serverKey: await keyOf('server'),
      clientKey: await keyOf('client'),
      cli,
    };
  }
}

/** In Jest's `postgres` project the server gets a real PostgreSQL of its own; otherwise it uses PGlite. */
export async function startServer(options: ServerOptions = {}): Promise<TestServer> {
  const server = new TestServer(options, 'onPostgres' in globalThis ? await startPostgres() : undefined);
  const seed = process.env.LIFTGATE_SEED_FOLDER;
  if (seed) cpSync(seed, join(server.folder, 'configuration'), { recursive: true });
  await server.start().catch(async (error: unknown) => {
    await server.remove();
    throw error;
  });
  return server;
}

/** One file's use of a server that outlives it. `folder` is only for the file's own scratch files. */
class SharedServer extends TestServer {
  override stop(): never {
    throw new Error('Other files use this server. A test that stops one needs startServer().');
  }

  /** Deletes this file's projects, so that they leave no background work to later files. */
  override async remove(): Promise<void> {
    for (const path of this.projects) await this.api('DELETE', path);
    rmSync(this.folder, { recursive: true, force: true });
  }
}

/**
 * The server of this Jest worker, started on first use and ended after the last file. Call `remove` in `afterAll`.
 * A file that needs a restart, settings, the server's log or data, or a fresh installation calls `startServer`.
 */
export async function sharedServer(): Promise<TestServer> {
  const register = process.env.LIFTGATE_SHARED_SERVERS;
  if (!register || 'onPostgres' in globalThis) return startServer();
  const entry = join(register, `${process.env.JEST_WORKER_ID}.json`);
  if (!existsSync(entry)) {
    const { url, setupUrl, folder, process: child } = await startServer();
    writeFileSync(entry, JSON.stringify({ url, setupUrl, folder, pid: child.pid }));
    child.stderr?.removeAllListeners('data').resume();
    for (const handle of [child, child.stdin, child.stdout, child.stderr]) (handle as Socket).unref();
  }
  const { url, setupUrl } = JSON.parse(readFileSync(entry, 'utf8')) as TestServer;
  return Object.assign(new SharedServer({}), { url, setupUrl });
}
