import type { Evaluator } from '#evaluator';
import { seededRandom } from '../../core/random.js';
import { EXPOSURE_EVENT } from '../events/index.js';
import type { Action, Story } from './stories.js';

const SEED = 2;
const SECONDS_BETWEEN_ACTIONS = 5;
/** Lets the last visit end before the traffic does. */
const LONGEST_VISIT_MS = 60_000;

/** The Segment messages of visitors who come evenly over a span and are assigned by the real evaluator. */
export function simulate(
  evaluator: Evaluator,
  key: string,
  { visitors, visit }: NonNullable<Story['traffic']>,
  from: Date,
  to: Date,
): object[] {
  const random = seededRandom(SEED);
  const gap = (to.getTime() - LONGEST_VISIT_MS - from.getTime()) / visitors;
  const messages: object[] = [];
  for (let visitor = 0; visitor < visitors; visitor++) {
    const userId = `${key}-visitor-${visitor}`;
    const [exposure] = evaluator.decide(key, { userId }, null).exposures;
    const actions = exposure && visit(exposure.variant, random);
    if (!actions) continue;
    const { variant, run, allocation } = exposure;
    const viewed: Action = {
      event: EXPOSURE_EVENT,
      properties: { experiment_id: key, variation_id: variant, run, allocation },
    };
    for (const [step, action] of [viewed, ...actions].entries()) {
      const time = new Date(from.getTime() + visitor * gap + step * SECONDS_BETWEEN_ACTIONS * 1000);
      messages.push({ type: 'track', userId, timestamp: time.toISOString(), ...action });
    }
  }
  return messages;
}
