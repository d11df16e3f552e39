import type { Bootstrap } from '../bootstrap.js';
import { explain, LiftgateError, type Report } from '../error.js';
import type { Answer, Context } from '../evaluator/index.js';
import { contextJson } from '../events/message.js';
import type { LiveConfig } from './live-config.js';
import type { Settings } from './options.js';
import { askServerForMany } from './remote.js';

/** Plain JSON, as a browser would send it. A profile is never read from a context, so it need not reach the page. */
function forPage(context: object): Context {
  return JSON.parse(contextJson({ ...context, profile: undefined })) as Context;
}

/** What cannot be answered now is left out, for the browser to ask. */
export async function bootstrapOf(
  settings: Settings,
  report: Report,
  { evaluator, publicKeys }: LiveConfig,
  given: object,
): Promise<Bootstrap> {
  let context: Context = {};
  const answers = new Map<string, Answer>();
  try {
    context = forPage(given);
    const remote: string[] = [];
    for (const key of publicKeys) {
      const answer = evaluator!.decide(key, context);
      if (answer.code === 'REMOTE_ONLY' || answer.code === 'PARSE_ERROR') remote.push(key);
      else answers.set(key, answer);
    }
    if (remote.length > 0) {
      const replies = await askServerForMany(settings, remote, context);
      for (const key of remote) if (Object.hasOwn(replies, key)) answers.set(key, replies[key]!);
    }
  } catch (error) {
    const message = `Could not complete a bootstrap (${explain(error)}). The browser will ask for the missing answers.`;
    report(new LiftgateError('DECISION_FAILED', message));
  }
  return { context, answers: Object.fromEntries(answers) };
}
