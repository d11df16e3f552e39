import { unitId, type Context } from '../evaluator/index.js';

export const EXPOSURE_EVENT = 'Experiment Viewed';
export const MAX_EVENT_BYTES = 32 * 1024;

export function tooLarge(): RangeError {
  return new RangeError('it is larger than 32 KB as JSON');
}

/** JSON has no bigint. One that a number cannot hold keeps its digits as text. */
function replaceBigint(_key: string, value: unknown): unknown {
  if (typeof value !== 'bigint') return value;
  return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
}

export function toJson(value: object): string {
  return JSON.stringify(value, replaceBigint);
}

/** To a rule, a bigint is an id and no number. */
export function contextJson(value: object): string {
  return JSON.stringify(value, (_key, field: unknown) => (typeof field === 'bigint' ? String(field) : field));
}

/** Other units, such as an account, find their events by the traits. A signature is a credential, and stays out. */
export function traitsOf(context: Context): object {
  return Object.fromEntries(
    Object.entries(context).filter(([name]) => !/^(user|anonymous)Id$|Signature$/.test(name)),
  );
}

function message(type: 'track' | 'identify', ids: Context, fields: object): string {
  return toJson({
    type,
    messageId: crypto.randomUUID(),
    // Unlike `timestamp`, this lets the server correct a wrong clock by the batch's `sentAt`.
    originalTimestamp: new Date().toISOString(),
    userId: unitId(ids.userId),
    anonymousId: unitId(ids.anonymousId),
    ...fields,
  });
}

/** A Segment track call as JSON text, which later changes to its arguments cannot reach. */
export function trackMessage(event: string, context: Context, properties: object): string {
  if (typeof event !== 'string' || event === '') throw new TypeError('its name must be text and not empty');
  if (typeof context !== 'object' || context === null) {
    throw new TypeError('its context must be an object, such as { userId }');
  }
  const traits = traitsOf(context);
  const hasTraits = Object.keys(traits).length > 0;
  return message('track', context, { event, properties, context: hasTraits ? { traits } : undefined });
}

export function identifyMessage(ids: Context, traits: object | undefined): string {
  if (typeof ids !== 'object' || ids === null) {
    throw new TypeError('its ids must be an object, such as { userId, anonymousId }');
  }
  return message('identify', ids, { traits });
}
