import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { createClient } from '../../sdk/src/index.js';
import { startProxy } from './fault-proxy.js';
import { sharedServer } from './server.js';

export const HOUR = 3_600_000;

/** One real server for the file. Each test gets a project, and a proxy in front that its clients go through. */
export function useProxiedSdk() {
  let clients = [];
  const ok = (method, path, body?) => sdk.server.ok(method, `${sdk.project.environment}/${path}`, body);
  const sdk = {
    server: undefined,
    project: undefined,
    proxy: undefined,
    errors: [],
    ok,
    apply: (manifest) => ok('POST', 'apply', manifest),
    access: () => ({ url: sdk.proxy.url, key: sdk.project.serverKey }),

    async connect(options = {}) {
      const onError = (error) => sdk.errors.push(error);
      const client = await createClient({ ...sdk.access(), onError, ...options });
      clients.push(client);
      return client;
    },

    /** How many of each event the server has stored. */
    async stored() {
      return Object.fromEntries((await ok('GET', 'events/names')).map(({ name, count }) => [name, count]));
    },

    /** Runs the built SDK in a process of its own. Any timer or request that held it open would outlast the test. */
    script(body: string, options = {}) {
      const patient = {
        pollIntervalMs: HOUR,
        flushIntervalMs: HOUR,
        flushTimeoutMs: HOUR,
        requestTimeoutMs: HOUR,
      };
      const source = `
        import { setTimeout as sleep } from 'node:timers/promises';
        import { createClient } from '@liftgate/sdk';
        const options = ${JSON.stringify({ ...sdk.access(), heartbeatTimeoutMs: HOUR, ...patient, ...options })};
        const client = await createClient(options);
        const track = (count, to = client) => { while (count--) to.track('click', { userId: 'u1' }); };
        const until = async (condition) => { while (!condition()) await sleep(5); };
        ${body}`;
      const parameters = ['--expose-gc', '--input-type=module', '-e', source];
      return promisify(execFile)(process.execPath, parameters, { timeout: 100_000 });
    },
  };

  beforeAll(async () => void (sdk.server = await sharedServer()));
  afterAll(() => sdk.server.remove());
  beforeEach(async () => {
    sdk.project = await sdk.server.project();
    sdk.proxy = await startProxy(sdk.server.url);
    sdk.errors = [];
    clients = [];
  });
  afterEach(async () => {
    sdk.proxy.heal();
    await Promise.all(clients.map((client) => client.close()));
    await sdk.proxy.stop();
  });
  return sdk;
}
