import type { Evaluator } from '#evaluator';
import { DAY_MS } from '../../core/metric/duration.js';
import { seededRandom } from '../../core/random.js';
import { EXPOSURE_EVENT } from '../events/index.js';
import type { Story } from './stories.js';
import type { Action, Attributes, Random } from './visits.js';

const seeds = { attributes: 1, actions: 2 };
const MS_BETWEEN_ACTIONS = 5000;
/** Lets the last visit end before the traffic does. */
const LONGEST_VISIT_MS = 60_000;

const countries = ['US', 'US', 'DE', 'BR', 'JP'];
const devices = ['mobile', 'mobile', 'mobile', 'desktop', 'desktop'];
const browsers = ['Chrome', 'Chrome', 'Safari', 'Firefox'];

function drawAttributes(random: Random): Attributes {
  const pick = (values: readonly string[]): string => values[Math.floor(random() * values.length)]!;
  return { country: pick(countries), device: pick(devices), browser: pick(browsers) };
}

/** The Segment messages of visitors who come evenly over a span and are assigned by the real evaluator. */
export function simulate(
  evaluator: Evaluator,
  key: string,
  { crowd = key, visitors, visit }: NonNullable<Story['traffic']>,
  from: Date,
  to: Date,
): object[] {
  const [people, random] = [seededRandom(seeds.attributes), seededRandom(seeds.actions)];
  const gap = (to.getTime() - LONGEST_VISIT_MS - from.getTime()) / visitors;
  const messages: object[] = [];
  for (let visitor = 0; visitor < visitors; visitor++) {
    const userId = `${crowd}-visitor-${visitor}`;
    const person = drawAttributes(people);
    const [exposure] = evaluator.decide(key, { userId, ...person }, null).exposures;
    const actions = exposure && visit(exposure.variant, random, person);
    if (!actions) continue;
    const { variant, run, allocation, attributes } = exposure;
    const viewed: Action = {
      event: EXPOSURE_EVENT,
      properties: { experiment_id: key, variation_id: variant, run, allocation, attributes },
    };
    for (const [step, { event, properties, days }] of [viewed, ...actions].entries()) {
      const delay = days === undefined ? step * MS_BETWEEN_ACTIONS : days * DAY_MS;
      const time = new Date(from.getTime() + visitor * gap + delay);
      if (time < to)
        messages.push({
          type: 'track',
          userId,
          timestamp: time.toISOString(),
          event,
          properties,
          context: person,
        });
    }
  }
  return messages;
}
