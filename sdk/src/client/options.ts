import type { LiftgateError } from '../error.js';
import type { Config } from '../evaluator/index.js';

const defaults = {
  /** How long `createClient` waits for the configuration. */
  startTimeoutMs: 3_000,
  pollIntervalMs: 5_000,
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
  /** By default, a warning on the console, at most once a minute for each code. */
  onError?: (error: LiftgateError) => unknown;
}

export type Settings = ClientOptions & typeof defaults;

/** The longest delay that `setTimeout` honours. */
const LARGEST = 2 ** 31 - 1;

function refuse(option: string, expected: string): never {
  throw new TypeError(`createClient: "${option}" must be ${expected}.`);
}

function isServerUrl(url: string): boolean {
  if (!URL.canParse(url)) return false;
  const { protocol, username, password, search, hash } = new URL(url);
  return /^https?:$/.test(protocol) && !(username || password || search || hash);
}

export function checkOptions(options: ClientOptions): Settings {
  if (!isServerUrl(options?.url)) refuse('url', "the server's address, such as http://127.0.0.1:4400");
  const key = typeof options.key === 'string' ? options.key.trim() : '';
  if (!/^[!-~]+$/.test(key))
    refuse('key', 'a server key. Make one with `liftgate keys create --kind server`');

  const settings = { ...defaults, ...options, url: new URL(options.url).href, key };
  for (const name of Object.keys(defaults) as (keyof typeof defaults)[]) {
    const value = (settings[name] ??= defaults[name]);
    if (!Number.isInteger(value) || value < 1 || value > LARGEST) {
      refuse(name, `a whole number from 1 to ${LARGEST}`);
    }
  }
  return settings;
}
