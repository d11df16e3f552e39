import type { Bootstrap } from '../bootstrap.js';
import { failure } from '../evaluator/answer.js';
import type { Answer, Context, Json } from '../evaluator/index.js';
import { EventLog, type EventCounts } from '../events/event-log.js';
import type { FallbackFor, Key, ValueFor } from '../keys.js';
import { bootstrapOf } from './bootstrap-of.js';
import { LiveConfig, type Update } from './live-config.js';
import { checkOptions, type ClientOptions } from './options.js';
import { askServer, type RemoteAnswer } from './remote.js';
import { createReporter } from './reporter.js';
import { Sticky } from './sticky.js';

export interface Status extends EventCounts {
  /** Whether there is a configuration to decide with. */
  ready: boolean;
  /** Whether the server has yet to confirm it, or could not be reached when last asked. */
  stale: boolean;
  /** Whether changes arrive by stream, and so at once. */
  streaming: boolean;
}

export type DecideLocally = <Fallback extends FallbackFor<K> = null, K extends Key = Key>(
  key: K,
  context?: object | null,
  fallback?: Fallback,
) => Answer<ValueFor<K, Fallback>>;

export type DecideRemote = <Fallback extends FallbackFor<K> = null, K extends Key = Key>(
  key: K,
  context?: object | null,
  fallback?: Fallback,
) => Promise<RemoteAnswer<ValueFor<K, Fallback>>>;

type Id = string | number | bigint | { toJSON: () => string } | null | undefined;

/** Only `flush` ever throws or rejects. */
export interface Client {
  /** Answers from memory and logs the exposures, if there are any. */
  decide: DecideLocally;
  /** As `decide`, but logs nothing. */
  peek: DecideLocally;
  /** Logs the exposures of an answer from `peek`, once its value is shown. */
  expose: (answer: Pick<Answer, 'exposures'>, context?: object | null) => void;
  /** Fetches the context's variants from an asynchronous `assignmentStore`, for the decisions that follow, or for one key. */
  loadAssignments: (context: object, key?: Key) => Promise<void>;
  /** Asks the server, which can read profiles and lists, and logs the exposures. */
  decideRemote: DecideRemote;
  /** The context and its public answers, to start a browser's client with. Logs nothing. */
  bootstrap: (context: object) => Promise<Bootstrap>;
  /** Queues an event for the unit in `context`. */
  track: (event: string, context: object, properties?: object) => void;
  /** Links an anonymous id to a user, and writes the traits to the user's profile. */
  identify: (ids: { userId?: Id; anonymousId?: Id }, traits?: object) => void;
  /** Hears of each new configuration, and of `stale` changing. Returns the function that ends this. */
  subscribe: (listener: (update: Update) => unknown) => () => void;
  /** Asks for the configuration, unless the server confirmed it within `maxAgeMs`. */
  refresh: (maxAgeMs?: number) => Promise<void>;
  /** Resolves once the server has acknowledged every event so far. Rejects if that times out or any were dropped. */
  flush: () => Promise<void>;
  /** Sends what is queued and stops. Losses go to `onError`. */
  close: () => Promise<void>;
  status: () => Status;
}

const nobody = {};

/** Resolves within `startTimeoutMs`, whether the server is up or not. Rejects only for invalid options. */
export async function createClient(options: ClientOptions): Promise<Client> {
  const settings = checkOptions(options);
  const report = createReporter(settings.onError);
  const live = new LiveConfig(settings, report);
  const events = new EventLog(settings, report);
  const sticky = settings.assignmentStore && new Sticky(settings.assignmentStore, settings, live, report);
  await live.start();

  function peek(key: string, context?: Context | null, fallback: Json = null): Answer {
    if (!live.evaluator) return failure('PROVIDER_NOT_READY', fallback);
    const answer = live.evaluator.decide(key, context, fallback);
    return (sticky && answer.code === 'REMOTE_ONLY' && sticky.decide(key, context, fallback)) || answer;
  }

  function decide(key: string, context?: Context | null, fallback: Json = null): Answer {
    return exposed(peek(key, context, fallback), context);
  }

  async function decideRemote(key: string, context?: Context | null, fallback: Json = null): Promise<Answer> {
    return exposed(await askServer(settings, report, key, context ?? nobody, fallback), context);
  }

  function exposed<Shown extends Pick<Answer, 'exposures'>>(answer: Shown, context?: Context | null): Shown {
    sticky?.keep(answer);
    events.expose(answer, context ?? nobody);
    return answer;
  }

  return {
    decide: decide as DecideLocally,
    peek: peek as DecideLocally,
    expose: (answer, context) => void exposed(answer, context as Context),
    loadAssignments: async (context, key) => sticky?.load(context as Context, key),
    decideRemote: decideRemote as DecideRemote,
    bootstrap: (context) => bootstrapOf(settings, report, live, context),
    track: (event, context, properties) => events.track(event, context as Context, properties ?? {}),
    identify: (ids, traits) => events.identify(ids, traits),
    subscribe: (listener) => live.subscribe(listener),
    refresh: (maxAgeMs = 0) => live.refresh(maxAgeMs),
    flush: async () => void (await Promise.all([events.flush(), sticky?.written()])),
    close: async () => void (await Promise.all([live.stop(), events.close(), sticky?.written()])),
    status: () => ({ ...live.status, ...events.counts }),
  };
}
