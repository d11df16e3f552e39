import { hash } from 'node:crypto';
import { seededRandom } from '../../src/core/random.js';

export const BATCH_SIZE = 100;
export const USERS = 1_000_000;
export const EVENT_NAMES = ['page_viewed', 'searched', 'added_to_cart', 'checkout_started', 'purchase'];
export const CONTEXT = { library: { name: 'analytics-python', version: '2.3.3' } };

/** One request in this many repeats an earlier one, as a client does when an answer is lost. */
const RETRY_EVERY = 100;

/** A random-looking UUID that SQL can make too, as `md5(text)::uuid`. */
function uuid(text: string): string {
  return hash('md5', text).replace(/(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
}

export function userIdOf(number: number): string {
  return uuid(`user:${number}`);
}

export function messageId(seed: number, number: number): string {
  return uuid(`${seed}:${number}`);
}

/** A batch of the events numbered from `first`. The stores are preloaded with the lowest numbers. */
export function batchBody(seed: number, first: number): Buffer {
  const random = seededRandom(seed + first);
  const below = (bound: number): number => Math.floor(random() * bound);
  const now = Date.now();
  const batch = Array.from({ length: BATCH_SIZE }, (_, index) => ({
    type: 'track',
    event: EVENT_NAMES[below(EVENT_NAMES.length)],
    messageId: messageId(seed, first + index),
    userId: userIdOf(below(USERS)),
    timestamp: new Date(now - below(10_000)),
    properties: { amount: below(200), currency: 'EUR', sku: `sku-${below(5000)}` },
    context: CONTEXT,
  }));
  return Buffer.from(JSON.stringify({ batch, sentAt: new Date(now) }));
}

export function requestBodies(seed: number, stored: number, count: number): Buffer[] {
  const bodies: Buffer[] = [];
  for (let index = 0; index < count; index++) {
    const isRetry = index % RETRY_EVERY === RETRY_EVERY - 1;
    bodies.push(isRetry ? bodies[Math.floor(index * 0.9)]! : batchBody(seed, stored + index * BATCH_SIZE));
  }
  return bodies;
}

/** The preloaded events, in SQL that both engines run. `numbers` has the column `n`. */
export function storedEventsSql(seed: number, numbers: string): string {
  return `
    SELECT n, md5('${seed}:' || n)::uuid::text AS message_id,
      (ARRAY['${EVENT_NAMES.join("', '")}'])[1 + n % ${EVENT_NAMES.length}] AS event,
      md5('user:' || n * 7919 % ${USERS})::uuid::text AS user_id,
      '{"amount":' || n % 199 || ',"currency":"EUR","sku":"sku-' || n % 4999 || '"}' AS properties,
      '${JSON.stringify(CONTEXT)}' AS context,
      TIMESTAMP '${new Date(Date.now() - 86_400_000).toISOString()}' + n / 10000 * INTERVAL '1 second' AS time
    FROM ${numbers}`;
}

/** What each store must agree on afterwards. */
export function totalsSql(stored: number): string {
  return `
    SELECT count(*)::text AS events, count(DISTINCT message_id)::text AS ids,
      sum((properties::json ->> 'amount')::int)::text AS amount
    FROM events WHERE position > ${stored}`;
}
