import type { LiftgateError } from '../error.js';
import { isConfig } from '../evaluator/evaluator.js';
import type { Config } from '../evaluator/index.js';
import { fetchTransport, type Fetch } from '../http/fetch-transport.js';
import { nodeTransport } from '../http/node-transport.js';
import type { Transport } from '../http/transport.js';
import { hasProcess, isNode } from '../runtime.js';
import type { AssignmentStore } from './assignment-store.js';
import type { ConfigStore } from './saved-config.js';

const defaults = {
  /** How long `createClient` waits for the configuration. */
  startTimeoutMs: 3_000,
  /** The most time between polls, while there is no stream. */
  pollIntervalMs: 5_000,
  /** How long a stream may be silent. The server sends a heartbeat every 15 seconds. */
  heartbeatTimeoutMs: 35_000,
  requestTimeoutMs: 10_000,
  /** How long `decideRemote` waits. */
  remoteTimeoutMs: 1_000,
  /** How long an event waits for others to share its batch. */
  flushIntervalMs: 1_000,
  /** How long `flush` and `close` keep trying. */
  flushTimeoutMs: 10_000,
  /** The most events in one request. */
  batchSize: 1_000,
  /** The most unsent JSON that is kept. */
  maxQueueBytes: 64 * 2 ** 20,
  /** How many recent exposures are remembered, so that they are not sent again. */
  dedupeSize: 100_000,
};

export interface ClientOptions extends Partial<typeof defaults> {
  url: string;
  /** A server key. */
  key: string;
  /** Answers until the server's configuration has arrived: the output of `liftgate compile`. */
  config?: Config;
  /** Keeps the server's configuration for a start without the server. A saved one comes before `config`. */
  configStore?: ConfigStore;
  /** Where sticky experiments keep their units' variants. Without one, only the server can answer them. */
  assignmentStore?: AssignmentStore;
  /** By default, true unless an open stream would keep the process alive. */
  stream?: boolean;
  /** Makes every request, in place of Node's `http` or the global `fetch`. */
  fetch?: Fetch;
  /** By default, a warning on the console, at most once a minute for each code. */
  onError?: (error: LiftgateError) => unknown;
}

export type Settings = ClientOptions & typeof defaults & { transport: Transport };

/** The longest delay that `setTimeout` honours. */
const LARGEST = 2 ** 31 - 1;
const limits: Partial<typeof defaults> = { batchSize: 10_000, dedupeSize: 10_000_000 };

function refuse(option: string, expected: string): never {
  throw new TypeError(`createClient: "${option}" must be ${expected}.`);
}

function isServerUrl(url: string): boolean {
  try {
    const { protocol, username, password, search, hash } = new URL(url);
    return /^https?:$/.test(protocol) && !(username || password || search || hash);
  } catch {
    return false;
  }
}

function checkParts({ config, configStore, assignmentStore, stream, fetch, onError }: ClientOptions): void {
  if (config && !isConfig(config)) refuse('config', 'the parsed output of `liftgate compile`');
  if (configStore && (typeof configStore.load !== 'function' || typeof configStore.save !== 'function')) {
    refuse('configStore', 'an object with load() and save(text), such as fileStore(path)');
  }
  if (
    assignmentStore &&
    (typeof assignmentStore.get !== 'function' || typeof assignmentStore.set !== 'function')
  ) {
    refuse('assignmentStore', 'an object with get(key) and set(key, text), such as a Redis client');
  }
  if (typeof (stream ?? true) !== 'boolean') refuse('stream', 'true or false');
  for (const [name, value] of Object.entries({ fetch, onError })) {
    if (value && typeof value !== 'function') refuse(name, 'a function');
  }
}

function connection({ fetch: own, stream }: ClientOptions): { transport: Transport; stream: boolean } {
  if (isNode && !own) return { transport: nodeTransport, stream: stream ?? true };
  return {
    transport: fetchTransport(own ?? ((url, init) => fetch(url, init))),
    stream: stream ?? !hasProcess,
  };
}

export function checkOptions(options: ClientOptions): Settings {
  if (!isServerUrl(options?.url)) refuse('url', "the server's address, such as http://127.0.0.1:4400");
  const key = typeof options.key === 'string' ? options.key.trim() : '';
  if (!/^[!-~]+$/.test(key))
    refuse('key', 'a server key. Make one with `liftgate keys create --kind server`');
  checkParts(options);

  const settings = { ...defaults, ...options, ...connection(options), url: new URL(options.url).href, key };
  for (const name of Object.keys(defaults) as (keyof typeof defaults)[]) {
    const value = (settings[name] ??= defaults[name]);
    const most = limits[name] ?? LARGEST;
    if (!Number.isInteger(value) || value < 1 || value > most) {
      refuse(name, `a whole number from 1 to ${most}`);
    }
  }
  return settings;
}
