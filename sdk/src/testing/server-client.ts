import type { Client, DecideLocally, DecideRemote } from '../client/client.js';
import type { Answer, Context } from '../evaluator/answer.js';
import type { Json } from '../evaluator/json.js';
import { type Answers, copyOf, FixedAnswers } from './fixed-answers.js';
import { type Controls, Recorder } from './recorder.js';

export type TestClient = Client & Controls;

type Ask = [key: string, context?: Context | null, fallback?: Json];

/** Stands in for the server's client. It opens no connection and starts no timer. */
export function createTestClient(fixed: Answers = {}): TestClient {
  const answers = new FixedAnswers(fixed);
  const recorder = new Recorder();
  const peek = (...[key, context, fallback]: Ask): Answer => answers.answer(key, context ?? {}, fallback);
  const decide = (...ask: Ask): Answer => recorder.expose(peek(...ask));
  const done = (): Promise<void> => Promise.resolve();

  return {
    ...recorder.controls(answers),
    decide: decide as DecideLocally,
    peek: peek as DecideLocally,
    decideRemote: ((...ask: Ask) => Promise.resolve(decide(...ask))) as DecideRemote,
    expose: (answer) => void recorder.expose(answer),
    bootstrap: (context) =>
      Promise.resolve({ context: copyOf(context as Context), answers: answers.all(context as Context) }),
    track: (event, context, properties) => recorder.record('track', context, properties, event),
    identify: (ids, traits) => recorder.record('identify', ids, traits),
    subscribe: (listener) => answers.subscribe(() => listener({ changed: true, ready: true, stale: false })),
    loadAssignments: done,
    refresh: done,
    flush: done,
    close: done,
    status: () => ({ ready: true, stale: false, streaming: false, ...recorder.counts }),
  };
}
