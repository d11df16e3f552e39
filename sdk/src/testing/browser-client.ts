import type { Client, Decide } from '../browser/interface.js';
import type { Answer, Context } from '../evaluator/answer.js';
import { unitId } from '../evaluator/bucketing.js';
import type { Json } from '../evaluator/json.js';
import { type Answers, FixedAnswers } from './fixed-answers.js';
import { type Controls, Recorder } from './recorder.js';

export type TestBrowserClient = Client & Controls;

/** Stands in for the browser's client, under React too. It needs no DOM and stores nothing. */
export function createTestBrowserClient(fixed: Answers = {}, first: object = {}): TestBrowserClient {
  const answers = new FixedAnswers(fixed);
  const recorder = new Recorder();
  let visitor = 1;
  let context: Context = { anonymousId: 'anonymous-1', ...first };
  let consents = true;

  const peek = (key: string, fallback?: Json): Answer => answers.answer(key, context, fallback);
  const expose = <Shown extends Pick<Answer, 'exposures'>>(answer: Shown): Shown =>
    consents ? recorder.expose(answer) : answer;
  const record: Recorder['record'] = (...event) => void (consents && recorder.record(...event));
  const done = (): Promise<void> => Promise.resolve();

  function setContext(next: object = {}, anonymousId = context.anonymousId): Promise<void> {
    context = { anonymousId, ...next };
    answers.announce();
    return done();
  }

  return {
    ...recorder.controls(answers),
    ready: done(),
    get bootstrap() {
      return { context, answers: answers.all(context) };
    },
    decide: ((key: string, fallback?: Json) => expose(peek(key, fallback))) as Decide,
    peek: peek as Decide,
    expose: (answer) => void expose(answer),
    track: (event, properties) => record('track', context, properties, event),
    page: (properties) => record('page', context, properties),
    context: () => ({ ...context }),
    identify: (userId, attributes) => {
      const isSamePerson = unitId(context.userId ?? userId) === unitId(userId);
      if (!isSamePerson) context = { anonymousId: `anonymous-${++visitor}` };
      record('identify', { userId, anonymousId: context.anonymousId });
      return setContext({ ...context, ...attributes, userId });
    },
    setContext: (next) => setContext(next),
    reset: (next) => setContext(next, `anonymous-${++visitor}`),
    consent: (granted) => void (consents = granted),
    subscribe: (listener) => answers.subscribe(listener),
    refresh: done,
    flush: () => Promise.resolve(true),
    close: done,
    status: () => ({ ready: true, stale: false, preview: null, ...recorder.counts }),
  };
}
