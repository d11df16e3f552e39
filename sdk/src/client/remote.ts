import { describeReply, Endpoint } from '../endpoint.js';
import { explain, LiftgateError, type Report } from '../error.js';
import { failure } from '../evaluator/answer.js';
import type { Answer, Context, Json, Served } from '../evaluator/index.js';
import type { Settings } from './options.js';

export interface RemoteAnswer<Value = Json> extends Answer<Value> {
  /** Of the stored call, if the decision is audited. */
  id?: string;
}

export type DecideRemote = <Fallback = null>(
  key: string,
  context?: object | null,
  fallback?: Fallback,
) => Promise<RemoteAnswer<Served<Fallback>>>;

/** The server logs no exposure, since it cannot know whether its answer came in time to be used. Never rejects. */
export async function askServer(
  settings: Settings,
  report: Report,
  key: string,
  context: Context,
  fallback: Json,
): Promise<RemoteAnswer> {
  try {
    const endpoint = new Endpoint(settings, `/v1/decide/${encodeURIComponent(key)}`);
    const body = JSON.stringify({ context, fallback, log: false });
    const reply = await endpoint.request(
      { method: 'POST', headers: { 'content-type': 'application/json' }, body },
      settings.remoteTimeoutMs,
    );
    const answer = reply.body as RemoteAnswer | undefined;
    if (reply.status !== 200 || !Array.isArray(answer?.exposures)) throw new Error(describeReply(reply));
    return answer;
  } catch (error) {
    report(
      new LiftgateError(
        'DECISION_FAILED',
        `Could not ask ${settings.url} for a decision (${explain(error)}). Serving the fallback.`,
      ),
    );
    return failure('GENERAL', fallback);
  }
}
