import { useDashboard } from '../support/browser.js';
import { bundle } from '../support/bundle.js';
import { useSite } from '../support/site.js';

const ui = useDashboard();
const site = useSite(ui);
let page;

const read = (expression) => page.evaluate(expression);
const hears = (...names) => page.waitForFunction(`String(heard) === '${names}' && heard.splice(0)`);

async function provide(context) {
  page = await site.tab(undefined, '/flags');
  const options = JSON.stringify({ ...site.options, refreshIntervalMs: 100 });
  const started = `OpenFeature.setProviderAndWait(new LiftgateWebProvider(${options}), ${JSON.stringify(context)})`;
  return read(`${started}.catch(({ message }) => message)`);
}

beforeAll(() => {
  site.files['/flags.js'] = bundle('test/support/openfeature-page.ts');
  site.files['/flags'] = '<script src="/flags.js"></script>';
});
beforeEach(() => site.owner.publish('search', 'plan == "pro"', { public: true }));

test('values, exposures and tracked events follow the context through a sign-in and a sign-out', async () => {
  await site.experiment('button', { salt: 'checkout-button' });
  await site.owner.publish('secret', '1');
  await provide({ plan: 'free' });
  await hears('Ready');
  expect(await read(`flags.getBooleanDetails('search', true)`)).toMatchObject({
    value: false,
    reason: 'DEFAULT',
  });
  expect(await read(`flags.getNumberDetails('secret', 5)`)).toMatchObject({
    value: 5,
    errorCode: 'FLAG_NOT_FOUND',
  });
  expect(await read(`flags.getObjectDetails('search', {})`)).toMatchObject({ errorCode: 'TYPE_MISMATCH' });

  // With this salt, the id draws 2222: the first variant.
  await read(`OpenFeature.setContext({ targetingKey: '74606', plan: 'pro' })`);
  await hears('Reconciling', 'ContextChanged');
  expect(await read(`flags.getBooleanValue('search', false)`)).toBe(true);
  expect(await read(`flags.getStringDetails('button', 'x')`)).toMatchObject({
    value: 'A',
    variant: 'a',
    reason: 'SPLIT',
  });
  await read(`flags.track('purchase', { value: 42 })`);

  await read(`OpenFeature.setContext({})`);
  expect(await read(`flags.getBooleanValue('search', true)`)).toBe(false);
  await read(`flags.track('left'), OpenFeature.close()`);

  expect(await site.exposures()).toEqual(['button 74606 a']);
  const events = await site.events();
  const [link, purchase, left] = [
    ({ type }) => type === 'identify',
    ({ event }) => event === 'purchase',
    ({ event }) => event === 'left',
  ].map((test) => events.find(test));
  expect(link).toMatchObject({ userId: '74606', anonymousId: purchase.anonymousId });
  expect(purchase).toMatchObject({ userId: '74606', properties: { value: 42 } });
  expect(left.userId).toBeFalsy();
  expect(left.anonymousId).not.toBe(purchase.anonymousId);
});

test('S2: events follow a failed start, a change, an outage and its end', async () => {
  site.proxy.fault = { status: 502 };
  expect(await provide({ targetingKey: 'u1' })).toContain('cannot be reached');
  expect(await read(`flags.getBooleanDetails('search', true)`)).toMatchObject({
    value: true,
    errorCode: 'PROVIDER_NOT_READY',
  });
  site.proxy.heal();
  await hears('Error', 'Ready', 'ConfigurationChanged');

  await site.owner.ok('POST', 'apply?force=true', {
    decisions: [{ key: 'search', public: true, rules: 'true' }],
  });
  await hears('ConfigurationChanged');
  site.proxy.fault = { status: 502 };
  await hears('Stale');
  await read(`OpenFeature.setContext({ targetingKey: 'u1', plan: 'pro' })`);
  await hears('Reconciling', 'ContextChanged', 'Stale');
  expect(await read(`flags.getBooleanValue('search', false)`)).toBe(true);

  await read(`OpenFeature.setContext({ targetingKey: 'u2' })`);
  await hears('Reconciling', 'Error');
  expect(await read(`flags.getBooleanValue('search', false)`)).toBe(false);
  site.proxy.heal();
  await hears('Ready', 'ConfigurationChanged');
});
