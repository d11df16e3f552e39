import type { Context, Exposure } from '../../evaluator/answer.js';
import { unitId } from '../../evaluator/bucketing.js';
import { EXPOSURE_EVENT, toJson, traitsOf } from '../../events/message.js';
import { randomId } from '../random-id.js';

export interface Call {
  type: 'track' | 'page' | 'identify';
  event?: string;
  properties?: object;
}

export function exposureCall({ experiment, variant, unit, ...rest }: Exposure): Call {
  const properties = { experiment_id: experiment, variation_id: variant, unit_id: unit, ...rest };
  return { type: 'track', event: EXPOSURE_EVENT, properties };
}

/** A Segment call as JSON text. Throws if it cannot be one. */
export function messageOf(call: Call, context: Context, withTraits: boolean): string {
  if (call.type === 'track' && (typeof call.event !== 'string' || !call.event))
    throw new TypeError('its name must be text and not empty');
  return toJson({
    ...call,
    messageId: randomId(),
    originalTimestamp: new Date(),
    userId: unitId(context.userId),
    anonymousId: context.anonymousId,
    context: { userAgent: navigator.userAgent, traits: withTraits ? traitsOf(context) : undefined },
  });
}
