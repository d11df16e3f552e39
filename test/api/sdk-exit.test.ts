import { evenVariants } from '../support/experiments.js';
import { useProxiedSdk } from '../support/proxied-sdk.js';

const sdk = useProxiedSdk();

test('S8: a script with an open stream flushes through a lost reply, is used again, and exits', async () => {
  sdk.proxy.next('/v1/batch', 'lose-reply', { delayMs: 50 });
  const script = `
    await until(() => client.status().streaming);
    track(45);
    await sleep(1);
    await client.flush();
    console.log(JSON.stringify(client.status()));
    track(1);
    await client.flush();`;
  const { stdout } = await sdk.script(script, { batchSize: 20 });
  expect(JSON.parse(stdout)).toMatchObject({ queued: 0, dropped: 0, streaming: true });
  expect(sdk.proxy.to('/v1/batch').map(({ body }) => JSON.parse(body).batch.length)).toEqual([
    20, 20, 20, 5, 1,
  ]);
  expect(await sdk.stored()).toEqual({ click: 46 });
});

test('a script that forgets to flush still delivers', async () => {
  await sdk.apply({ experiments: [{ key: 'checkout', status: 'running', variants: evenVariants }] });
  await sdk.script('track(45)', { batchSize: 20 });
  await sdk.script("client.decide('checkout', { userId: 'u1' })");
  expect(await sdk.stored()).toEqual({ click: 45, 'Experiment Viewed': 1 });
});

test('a script exits with a warning when the server is down', async () => {
  sdk.proxy.fault = { status: 503 };
  expect((await sdk.script('track(2)')).stderr).toContain('Could not send 2 events');
});

test('S8: a script exits after a failed flush, though its poll and its batch are never answered', async () => {
  sdk.proxy.fault = 'hang';
  const script = 'track(2); await client.flush().catch((error) => console.log(error.code)); await sleep(400)';
  const { stdout } = await sdk.script(script, { startTimeoutMs: 100, flushTimeoutMs: 100 });
  expect(stdout).toBe('DELIVERY_FAILED\n');
});

const held =
  'const held = () => { gc(); const { heapUsed, external } = process.memoryUsage(); return heapUsed + external; };';

test('S7: with the event endpoint down, memory levels off and every exposure is queued or counted', async () => {
  await sdk.apply({ experiments: [{ key: 'checkout', status: 'running', variants: evenVariants }] });
  sdk.proxy.fault = ({ path }) => path === '/v1/batch' && { status: 503 };
  const script = `${held}
    let userId = 0;
    const decide = async (count) => { while (count--) client.decide('checkout', { userId: userId++ }); await sleep(10); };
    await decide(100_000);
    const before = held();
    await decide(400_000);
    console.log(JSON.stringify({ growth: held() - before, ...client.status() }));`;
  const { stdout, stderr } = await sdk.script(script, { maxQueueBytes: 1_000_000 });
  const { growth, queued, dropped } = JSON.parse(stdout);
  expect(queued + dropped).toBe(500_000);
  expect(dropped).toBeGreaterThan(450_000);
  expect(growth).toBeLessThan(1_000_000);
  expect(stderr).toContain('the queue is full');
});

test('S7: clients share one listener, and closed ones leave no listener or memory', async () => {
  const { stdout, stderr } = await sdk.script(`${held}
    const clients = await Promise.all(Array.from({ length: 20 }, () => createClient(options)));
    await until(() => clients.every((each) => each.status().streaming));
    clients.forEach((each) => track(1, each));
    const open = process.listenerCount('beforeExit');
    await Promise.all([client, ...clients].map((each) => each.close()));

    const fetch = async () => ({ status: 503, headers: new Map() });
    const churn = async (count) => {
      while (count--) {
        const each = await createClient({ ...options, fetch, onError() {} });
        each.subscribe(() => {});
        await each.close();
      }
    };
    await churn(1_000);
    const before = held();
    await churn(10_000);
    console.log(JSON.stringify({ open, left: process.listenerCount('beforeExit'), growth: held() - before }));`);
  const { growth, ...listeners } = JSON.parse(stdout);
  expect({ ...listeners, stderr }).toEqual({ open: 1, left: 0, stderr: '' });
  expect(growth).toBeLessThan(1_000_000);
});
