import { failure } from '../evaluator/answer.js';
import type { Answer, Context, Decide, Json } from '../evaluator/index.js';
import { EventLog, type EventCounts } from '../events/event-log.js';
import { ConfigPoller } from './config-poller.js';
import { checkOptions, type ClientOptions } from './options.js';
import { askServer, type DecideRemote } from './remote.js';
import { createReporter } from './reporter.js';

export interface Status extends EventCounts {
  /** Whether there is a configuration to decide with. */
  ready: boolean;
  /** Whether the latest poll failed. */
  stale: boolean;
}

export interface Client {
  /** Answers from memory and logs the exposure, if there is one. Never throws. */
  decide: Decide;
  /** Asks the server, which can read profiles and lists, and logs the exposure. Never rejects. */
  decideRemote: DecideRemote;
  /** Queues an event for the unit in `context`. Never throws. */
  track: (event: string, context: object, properties?: object) => void;
  /** Resolves once the server has acknowledged every event so far. Rejects if that times out or any were dropped. */
  flush: () => Promise<void>;
  /** Sends what is queued and stops. Never rejects: losses go to `onError`. */
  close: () => Promise<void>;
  status: () => Status;
}

/** Resolves within `startTimeoutMs`, whether the server is up or not. Rejects only for invalid options. */
export async function createClient(options: ClientOptions): Promise<Client> {
  const settings = checkOptions(options);
  const report = createReporter(settings.onError);
  const config = new ConfigPoller(settings, report);
  const events = new EventLog(settings, report);
  await config.start();

  function decide(key: string, context?: Context | null, fallback: Json = null): Answer {
    if (!config.evaluator) return failure('PROVIDER_NOT_READY', fallback);
    return exposed(config.evaluator.decide(key, context, fallback), context);
  }

  async function decideRemote(key: string, context?: Context | null, fallback: Json = null): Promise<Answer> {
    return exposed(await askServer(settings, report, key, context ?? {}, fallback), context);
  }

  function exposed(answer: Answer, context: Context | null | undefined): Answer {
    for (const exposure of answer.exposures) events.expose(exposure, context ?? {});
    return answer;
  }

  return {
    decide: decide as Decide,
    decideRemote: decideRemote as DecideRemote,
    track: (event, context, properties) => events.track(event, context as Context, properties ?? {}),
    flush: () => events.flush(),
    close: () => {
      config.stop();
      return events.close();
    },
    status: () => ({ ready: config.evaluator !== undefined, stale: config.stale, ...events.counts }),
  };
}
