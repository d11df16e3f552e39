import type { Bootstrap } from '../bootstrap.js';
import { LiftgateError, type Report } from '../error.js';

const defaults = {
  /** The longest that `ready` and a change of context wait for answers. */
  startTimeoutMs: 3_000,
  /** The time between requests for answers while the page is visible. */
  refreshIntervalMs: 30_000,
  requestTimeoutMs: 10_000,
  /** How long an event waits for others to share its batch. */
  flushIntervalMs: 1_000,
  /** How long `flush` and `close` keep trying. */
  flushTimeoutMs: 10_000,
  /** The most unsent JSON that is kept. */
  maxQueueBytes: 500_000,
};

export interface ClientOptions extends Partial<typeof defaults> {
  url: string;
  /** A client key. */
  key: string;
  /** The user's ids and attributes. The client adds `anonymousId`. */
  context?: object;
  /** From the server SDK's `bootstrap`. Its context applies too. */
  bootstrap?: Bootstrap;
  /** Sends no event and stores nothing until `consent(true)`. */
  requireConsent?: boolean;
  /** Shares the anonymous id among subdomains, such as `example.com`. */
  cookieDomain?: string;
  /** From `previewToken()`. */
  preview?: string;
  /** By default, a warning on the console, at most once a minute for each code. */
  onError?: (error: LiftgateError) => unknown;
}

export type Settings = ClientOptions &
  typeof defaults & {
    /** False on a server, and with an unusable `url` or `key`: nothing is then sent or stored. */
    live: boolean;
  };

/** A number that cannot be used gives way to its default. */
export function checkOptions(options: ClientOptions, report: Report): Settings {
  const settings = { ...defaults, ...options, live: typeof document !== 'undefined' };
  const refuse = (option: string, expected: string): false => {
    report(new LiftgateError('CONFIG_FAILED', `createClient: "${option}" must be ${expected}.`));
    return false;
  };

  if (typeof settings.url !== 'string' || !/^(https?:\/)?\/[^?#]*$/.test(settings.url))
    settings.live = refuse('url', "the server's address, or a path that leads to it");
  settings.key = typeof settings.key === 'string' ? settings.key.trim() : '';
  if (!/^(?!lg_server_)[!-~]+$/.test(settings.key))
    settings.live = refuse('key', 'a client key, from `liftgate keys create --kind client`');

  for (const name of Object.keys(defaults) as (keyof typeof defaults)[]) {
    const value = (settings[name] ??= defaults[name]);
    if (Number.isInteger(value) && value > 0 && value < 2 ** 31) continue;
    refuse(name, 'a whole number from 1 to 2147483647');
    settings[name] = defaults[name];
  }
  return settings;
}
