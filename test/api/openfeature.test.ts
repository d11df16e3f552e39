import { OpenFeature, ProviderEvents } from '@openfeature/server-sdk';
import { LiftgateProvider } from '../../sdk/src/openfeature/index.js';
import { createTestClient, variant } from '../../sdk/src/testing/index.js';
import { until } from '../../sdk/test/mock-server.js';
import { decisionsOf } from '../support/decisions.js';
import { servedConfig } from '../support/experiments.js';
import { startProxy } from '../support/fault-proxy.js';
import { sharedServer } from '../support/server.js';

const flags = OpenFeature.getClient();
/** With the salt `checkout-button`, this id draws 2222: the first variant. */
const user = { targetingKey: '74606' };
let server, project, proxy, heard;

const provide = (options = {}) =>
  OpenFeature.setProviderAndWait(
    new LiftgateProvider({ url: proxy.url, key: project.serverKey, onError() {}, ...options }),
  );

beforeAll(async () => {
  server = await sharedServer();
  for (const [name, event] of Object.entries(ProviderEvents))
    OpenFeature.addHandler(event, () => heard.push(name));
});
afterAll(() => server.remove());
beforeEach(async () => {
  heard = [];
  project = await server.project();
  proxy = await startProxy(server.url);
  const experiment = {
    status: 'running',
    salt: 'checkout-button',
    variants: [
      { key: 'bold', value: 'Buy now' },
      { key: 'plain', value: 'Buy' },
    ],
  };
  await server.ok('POST', `${project.environment}/apply`, {
    experiments: [
      { key: 'button', ...experiment },
      { key: 'kept', sticky: true, ...experiment },
    ],
    decisions: [
      { key: 'search', rules: 'plan == "pro"' },
      { key: 'theme', rules: '{ size: 2 }' },
      { key: 'limit', rules: 'profile.score * 10' },
      { key: 'fresh', rules: '1', maxProfileAge: 60 },
    ],
  });
});
afterEach(async () => {
  await OpenFeature.clearProviders();
  await proxy.stop();
});

test('S1: every type of value is resolved, locally or by the server, and errors have codes', async () => {
  await decisionsOf(server, project).identify('u1', { score: 70 });
  await provide();
  expect(await flags.getBooleanDetails('search', true, { plan: 'free' })).toEqual({
    flagKey: 'search',
    value: false,
    reason: 'DEFAULT',
    flagMetadata: { version: 1 },
  });
  expect(await flags.getObjectValue('theme', {})).toEqual({ size: 2 });
  const anonymous = await flags.getStringDetails('button', 'x');
  expect(anonymous).toMatchObject({ value: 'Buy now', flagMetadata: { code: 'TARGETING_KEY_MISSING' } });
  expect(anonymous.errorCode).toBeUndefined();
  expect(proxy.to('/v1/decide')).toEqual([]);
  expect(await flags.getNumberValue('limit', 0, { targetingKey: 'u1' })).toBe(700);

  for (const [key, errorCode, code = errorCode] of [
    ['absent', 'FLAG_NOT_FOUND'],
    ['search', 'TYPE_MISMATCH'],
    ['limit', 'INVALID_CONTEXT'],
    ['fresh', 'GENERAL', 'PROFILE_STALE'],
  ]) {
    expect(await flags.getNumberDetails(key, 5, user)).toMatchObject({
      value: 5,
      reason: 'ERROR',
      errorCode,
      flagMetadata: { code },
    });
  }
});

test('one exposure and the tracked event have arrived when the provider has closed', async () => {
  await provide();
  await flags.getStringValue('button', 'x', user);
  expect(await flags.getStringDetails('button', 'x', user)).toMatchObject({
    variant: 'bold',
    reason: 'SPLIT',
  });
  flags.track('purchase', user, { value: 42, currency: 'EUR' });
  await OpenFeature.close();
  const { accepted } = await server.ok('GET', `${project.environment}/events/recent`);
  expect(accepted.toSorted((a, b) => a.event.localeCompare(b.event))).toMatchObject([
    { event: 'Experiment Viewed', userId: '74606', properties: { variation_id: 'bold' } },
    { event: 'purchase', userId: '74606', properties: { value: 42, currency: 'EUR' } },
  ]);
});

test('S2, S3: events follow a failed start, a change, an outage and its end', async () => {
  await proxy.stop();
  await expect(provide()).rejects.toThrow('cannot be reached');
  expect(await flags.getBooleanDetails('search', true)).toMatchObject({
    value: true,
    errorCode: 'PROVIDER_NOT_READY',
  });
  await proxy.start();
  await until(() => heard.length === 3);
  expect(heard.splice(0)).toEqual(['Error', 'Ready', 'ConfigurationChanged']);

  await server.ok('POST', `${project.environment}/apply`, { decisions: [{ key: 'search', rules: 'true' }] });
  await until(() => heard.length === 1);
  await proxy.stop();
  await until(() => flags.providerStatus === 'STALE');
  expect(await flags.getBooleanValue('search', false)).toBe(true);
  expect(await flags.getNumberDetails('limit', 5, user)).toMatchObject({ value: 5, errorCode: 'GENERAL' });
  await proxy.start();
  await until(() => flags.providerStatus === 'READY');
  expect(heard).toEqual(['ConfigurationChanged', 'Stale', 'Ready']);
});

test('S2: a start from a bundled configuration is stale', async () => {
  await proxy.stop();
  await provide({ config: await servedConfig(server, project) });
  await until(() => flags.providerStatus === 'STALE');
  expect(await flags.getObjectValue('theme', {})).toEqual({ size: 2 });
});

test('A6: an asynchronous store of assignments is read before the answer', async () => {
  const stored = new Map();
  const assignmentStore = {
    get: jest.fn(async (key) => stored.get(key)),
    set: async (key, value) => stored.set(key, value),
  };
  await provide({ assignmentStore });
  await flags.getStringValue('button', 'x', user);
  expect(assignmentStore.get).not.toHaveBeenCalled();
  expect((await flags.getStringDetails('kept', 'x', user)).variant).toBe('bold');
  await OpenFeature.close();
  await server.ok('PATCH', `${project.environment}/experiments/kept`, { traffic: 0 });
  await provide({ assignmentStore });
  expect((await flags.getStringDetails('kept', 'x', user)).variant).toBe('bold');
  expect(proxy.to('/v1/decide')).toEqual([]);
});

test('a client that the provider is given is used and left open', async () => {
  const client = { ...createTestClient({ button: variant('b', 'Go') }), close: jest.fn() };
  await OpenFeature.setProviderAndWait(new LiftgateProvider(client));
  expect(await flags.getStringValue('button', 'x', user)).toBe('Go');
  await OpenFeature.close();
  expect(client.exposures).toMatchObject([{ variant: 'b', unit: '74606' }]);
  expect(client.close).not.toHaveBeenCalled();
});
