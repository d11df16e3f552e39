import type { Bootstrap } from '../bootstrap.js';
import { createReporter } from '../client/reporter.js';
import { explain, LiftgateError } from '../error.js';
import type { Answer, Context } from '../evaluator/answer.js';
import { unitId } from '../evaluator/bucketing.js';
import type { Json } from '../evaluator/json.js';
import { toJson } from '../events/message.js';
import type { Client, Decide } from './interface.js';
import { checkOptions, type ClientOptions } from './options.js';
import { answerIn, isAnswers, withFallback } from './read.js';
import { Session } from './session.js';

export interface Unconnected {
  client: Client;
  /** Starts listening, asking and sending. Returns a function that stops this, after which it may be called again. */
  connect: () => () => void;
}

/** Has no side effects, so a render that is thrown away may call it. */
export function prepareClient(options: ClientOptions): Unconnected {
  const report = createReporter(options?.onError);
  const complain = (message: string): void => report(new LiftgateError('CONFIG_FAILED', message));

  /** As the server will see it, and out of the caller's reach. */
  function copy(context: unknown): Context {
    try {
      const json = toJson(context ?? {});
      if (json?.[0] === '{') return JSON.parse(json) as Context;
      complain('A context must be an object, such as { userId }.');
    } catch (error) {
      complain(`A context must be JSON (${explain(error)}).`);
    }
    return {};
  }

  function checked(bootstrap: Partial<Bootstrap> | undefined): Bootstrap | undefined {
    const { context, answers } = copy(bootstrap);
    if (isAnswers(answers)) return { context: copy(context), answers };
    if (bootstrap) complain('"bootstrap" must be what the server SDK\'s bootstrap() resolves to.');
    return undefined;
  }

  const settings = checkOptions(options, report);
  const bootstrap = checked(settings.bootstrap);
  const session = new Session(settings, report, copy(settings.context), bootstrap);
  const { feed, events } = session;
  let started!: () => void;
  const ready = new Promise<void>((resolve) => (started = resolve));
  if (!settings.live || (bootstrap && feed.answers === bootstrap.answers)) started();

  function peek(key: string, fallback?: Json): Answer {
    return withFallback(JSON.parse(JSON.stringify(answerIn(feed.answers, key))) as Answer, fallback);
  }

  function expose(answer: Pick<Answer, 'exposures'> | undefined): void {
    if (!Array.isArray(answer?.exposures)) return;
    for (const exposure of answer.exposures as Answer['exposures'])
      if (exposure) events.expose(exposure, feed.context);
  }

  function decide(key: string, fallback?: Json): Answer {
    const answer = peek(key, fallback);
    expose(answer);
    return answer;
  }

  async function identify(userId: string | number, attributes?: object): Promise<void> {
    const id = unitId(userId);
    if (!id) return complain('identify needs a user id: text or a whole number. To sign out, call reset.');
    const isSamePerson = (unitId(feed.context.userId) ?? id) === id;
    const changed = session.change({
      ...(isSamePerson && feed.context),
      ...copy(attributes),
      ...copy({ userId }),
    });
    session.link();
    return changed;
  }

  const client: Client = {
    ready,
    bootstrap,
    decide: decide as Decide,
    peek: peek as Decide,
    expose,
    track: (event, properties) => events.record({ type: 'track', event, properties }, feed.context),
    page: (properties) => events.record({ type: 'page', properties }, feed.context),
    context: () => copy(feed.context),
    identify,
    setContext: (context, rendered) => session.change(copy(context), checked(rendered)),
    reset: (context) => session.reset(copy(context)),
    consent: (granted) => session.consent(granted === true),
    refresh: () => session.refresh(),
    subscribe: (listener) => session.listeners.add(listener),
    flush: () => session.whenConnected(() => events.flush()),
    close: () => session.close(),
    status: () => ({
      ready: !!feed.answers,
      stale: feed.stale,
      preview: feed.preview ?? null,
      ...events.counts,
    }),
  };

  let connections = 0;
  function connect(): () => void {
    connections++;
    void session.connect().then(started);
    // React cleans up children after their provider, and they may still track something.
    return () => queueMicrotask(() => --connections > 0 || session.disconnect());
  }

  return { client, connect };
}

/** Never throws. Where there is no page, as in server rendering, it answers from the bootstrap and does nothing else. */
export function createClient(options: ClientOptions): Client {
  const { client, connect } = prepareClient(options);
  connect();
  return client;
}
