import { withFallback } from '../browser/read.js';
import { describeReply, Endpoint } from '../endpoint.js';
import { explain, LiftgateError, type Report } from '../error.js';
import { failure } from '../evaluator/answer.js';
import type { Answer, Context, Json } from '../evaluator/index.js';
import { contextJson } from '../events/message.js';
import type { Settings } from './options.js';

export interface RemoteAnswer<Value = Json> extends Answer<Value> {
  /** Of the stored call, if the decision is audited. */
  id?: string;
}

async function ask<Body>(
  settings: Settings,
  path: string,
  question: object,
  isSound: (body: Partial<Body>) => boolean,
): Promise<Body> {
  const reply = await new Endpoint(settings, path).request(
    { body: contextJson(question) },
    settings.remoteTimeoutMs,
  );
  if (reply.status !== 200 || !reply.body || !isSound(reply.body)) throw new Error(describeReply(reply));
  return reply.body as Body;
}

/** The server logs no exposure, since it cannot know whether its answer came in time to be used. Never rejects. */
export async function askServer(
  settings: Settings,
  report: Report,
  key: string,
  context: Context,
  fallback: Json,
): Promise<RemoteAnswer> {
  try {
    const answer = await ask<RemoteAnswer>(
      settings,
      `/v1/decide/${encodeURIComponent(key)}`,
      { context, fallback, log: false },
      ({ exposures }) => Array.isArray(exposures),
    );
    // JSON cannot carry every fallback there and back: Infinity becomes null.
    return withFallback(answer, fallback);
  } catch (error) {
    const message = `Could not ask ${settings.url} for a decision (${explain(error)}). Serving the fallback.`;
    report(new LiftgateError('DECISION_FAILED', message));
    return failure('GENERAL', fallback);
  }
}

export async function askServerForMany(
  settings: Settings,
  keys: string[],
  context: Context,
): Promise<Record<string, RemoteAnswer>> {
  const { answers } = await ask<{ answers: Record<string, RemoteAnswer> }>(
    settings,
    '/v1/decide',
    { context, keys },
    (body) => Boolean(body.answers),
  );
  return answers;
}
