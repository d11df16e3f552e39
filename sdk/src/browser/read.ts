import type { Bootstrap } from '../bootstrap.js';
import { type Answer, failure } from '../evaluator/answer.js';
import type { Json } from '../evaluator/json.js';
import { fitsValue } from '../evaluator/variant.js';

export type Answers = Bootstrap['answers'];

/** Storage, a proxy or a mistaken bootstrap can hold anything. */
export function isAnswers(value: unknown): value is Answers {
  return (
    typeof value === 'object' &&
    !!value &&
    Object.values(value).every((answer: Partial<Answer> | null) => Array.isArray(answer?.exposures))
  );
}

/** A backend that has not reached Liftgate makes a bootstrap of the context alone. */
export function hasAnswers(bootstrap: Bootstrap | undefined): bootstrap is Bootstrap {
  return Object.keys(bootstrap?.answers ?? {}).length > 0;
}

/** The answer as it was served, which is without a fallback. */
export function answerIn(answers: Answers | undefined, key: string): Answer {
  if (!answers) return failure('PROVIDER_NOT_READY', null);
  return typeof key === 'string' && Object.hasOwn(answers, key)
    ? answers[key]!
    : failure('FLAG_NOT_FOUND', null);
}

/** What the server would have answered, had it been given the fallback. */
export function withFallback(answer: Answer, fallback: Json = null): Answer {
  const { value, reason, version } = answer;
  if (reason !== 'ERROR' && fitsValue(value, fallback)) return answer;
  return reason === 'ERROR' || reason === 'DISABLED'
    ? { ...answer, value: fallback, exposures: [] }
    : failure('TYPE_MISMATCH', fallback, version);
}
