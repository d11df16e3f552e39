import type { TestProject, TestServer } from './server.js';

const HOUR_MS = 3_600_000;

/**
 * Ten users visit, two of them an hour ago and the rest five days ago. u0 spends 10, which is reported twice, and
 * 20 two days later. u1 spends 30. The amount of u2 is not a number.
 */
export async function sendTenVisitors(server: TestServer, { serverKey }: TestProject): Promise<void> {
  const track = (user: number, event: string, hoursAgo: number, properties?: object) => ({
    type: 'track',
    userId: `u${user}`,
    event,
    properties,
    timestamp: new Date(Date.now() - hoursAgo * HOUR_MS).toISOString(),
  });
  const batch = [
    ...Array.from({ length: 10 }, (_, user) => track(user, 'visit', user < 8 ? 120 : 1)),
    track(0, 'purchase', 119, { order_id: 'a', amount: 10, plan: 'pro' }),
    track(0, 'purchase', 118, { order_id: 'a', amount: 10, plan: 'pro' }),
    track(0, 'purchase', 72, { order_id: 'b', amount: 20, plan: 'free' }),
    track(1, 'purchase', 119, { order_id: 'c', amount: 30, plan: 'pro' }),
    track(2, 'purchase', 119, { order_id: 'd', amount: 'gift', plan: 'free' }),
  ];
  expect((await server.request('POST', '/v1/batch', serverKey, { batch })).body.accepted).toBe(batch.length);
}
