import { createTestBrowserClient, createTestClient, variant } from './index.js';

const bold = (unit) => ({ experiment: 'button', run: 1, allocation: 1, variant: 'bold', unit });

test('S1: fixed answers follow the rules for fallbacks', () => {
  const { decide } = createTestClient({ flag: false, limit: 0, text: '', list: [1] });
  expect([decide('flag', {}, true), decide('limit', {}, 5), decide('text', {}, 'x')]).toMatchObject([
    { value: false, reason: 'STATIC' },
    { value: 0 },
    { value: '' },
  ]);
  expect(decide('list', {}, {})).toMatchObject({ value: {}, reason: 'ERROR', code: 'TYPE_MISMATCH' });
  expect(decide('constructor', {}, 'x')).toMatchObject({ value: 'x', code: 'FLAG_NOT_FOUND' });
  decide('list').value.push(2);
  expect(decide('list').value).toEqual([1]);
});

test('S6: a variant is exposed when read, once a unit', async () => {
  const client = createTestClient({
    button: ({ plan }) => (plan === 'pro' ? variant('bold', 'Buy now') : 'Buy'),
  });
  const shown = client.peek('button', { userId: 'u3', plan: 'pro' });
  expect((await client.bootstrap({ userId: 'u4', plan: 'pro' })).answers.button.exposures).toEqual([
    bold('u4'),
  ]);
  expect(client.decide('button', { userId: 'u0' }).value).toBe('Buy');
  expect(client.exposures).toEqual([]);

  for (const userId of [1, '1']) client.decide('button', { userId, plan: 'pro' });
  expect(await client.decideRemote('button', { userId: 'u2', plan: 'pro' }, 'x')).toMatchObject({
    value: 'Buy now',
    variant: 'bold',
    reason: 'SPLIT',
  });
  client.expose(shown);
  expect(client.exposures).toEqual(['1', 'u2', 'u3'].map(bold));

  client.clear();
  client.expose(shown);
  expect(client.exposures).toEqual([bold('u3')]);
});

test('events are copies, and those that a real client rejects are left out', () => {
  const client = createTestClient();
  const cart = { amount: 42 };
  client.track('purchase', { userId: 'u1' }, cart);
  client.identify({ userId: 'u1' }, { plan: 'pro' });
  Object.assign(cart, { amount: 0, cart });
  client.track('purchase', { userId: 'u1' }, cart);
  client.track('', { userId: 'u1' });
  expect(client.events).toEqual([
    { type: 'track', event: 'purchase', context: { userId: 'u1' }, properties: { amount: 42 } },
    { type: 'identify', context: { userId: 'u1' }, properties: { plan: 'pro' } },
  ]);
  expect(client.status().rejected).toBe(2);
});

test("the browser's stand-in follows its context, consent and changed answers", async () => {
  const client = createTestBrowserClient({ button: variant('bold', 'Buy now'), who: ({ userId }) => userId });
  const heard = [];
  const stop = client.subscribe(() => heard.push(client.peek('who', 'nobody').value));
  client.decide('button');
  await client.identify('u1');
  await client.reset();
  client.track('purchase');
  client.set({ who: 'anybody' });
  stop();
  client.set({ who: 'unheard' });
  client.consent(false);
  client.page();
  client.decide('button');

  expect(heard).toEqual(['u1', 'nobody', 'anybody']);
  expect(client.exposures).toEqual([bold('anonymous-1')]);
  expect(client.events).toEqual([
    { type: 'identify', context: { userId: 'u1', anonymousId: 'anonymous-1' }, properties: {} },
    { type: 'track', event: 'purchase', context: { anonymousId: 'anonymous-2' }, properties: {} },
  ]);
});
