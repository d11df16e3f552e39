import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { useMockServer } from '../../sdk/test/mock-server.js';

const server = useMockServer();
const HOUR = 3_600_000;

/** Any timer or request of the client's that held the process open would outlast the test. */
async function runScript(script: string, options = {}) {
  const patient = {
    pollIntervalMs: HOUR,
    flushIntervalMs: HOUR,
    flushTimeoutMs: HOUR,
    requestTimeoutMs: HOUR,
  };
  const source = `
    import { createClient } from '@liftgate/sdk';
    const options = ${JSON.stringify({ url: server().url, key: 'secret', ...patient, ...options })};
    const client = await createClient(options);
    const track = (count, to = client) => { while (count--) to.track('click', { userId: 'u1' }); };
    ${script}`;
  return promisify(execFile)(process.execPath, ['--input-type=module', '-e', source], { timeout: 30_000 });
}

test('S8: a script that flushes stays alive through a retry, then exits', async () => {
  server().faults.batch.push({ status: 503 });
  const { stdout } = await runScript('track(45); await client.flush(); console.log("flushed")', {
    batchSize: 20,
  });
  expect(stdout).toBe('flushed\n');
  expect(server().stored).toHaveLength(45);
});

test('a script that forgets to flush still delivers', async () => {
  await runScript('track(45)', { batchSize: 20 });
  expect(server().stored).toHaveLength(45);
});

test('a script exits with a warning when the server is down', async () => {
  server().outage = { status: 503 };
  expect((await runScript('track(2)')).stderr).toContain('Could not send 2 events');
});

test('S8: a script exits after a failed flush though the server never answers', async () => {
  server().outage = 'hang';
  const script = 'track(2); await client.flush().catch((error) => console.log(error.code))';
  const { stdout } = await runScript(script, { startTimeoutMs: 100, flushTimeoutMs: 100 });
  expect(stdout).toBe('DELIVERY_FAILED\n');
});

test('S7: many clients share one listener, and closed ones leave none', async () => {
  const { stdout, stderr } = await runScript(`
    const clients = await Promise.all(Array.from({ length: 30 }, () => createClient(options)));
    clients.forEach((each) => track(1, each));
    const open = process.listenerCount('beforeExit');
    await Promise.all(clients.map((each) => each.close()));
    console.log(open + ' then ' + process.listenerCount('beforeExit'));`);
  expect({ stdout, stderr }).toEqual({ stdout: '1 then 0\n', stderr: '' });
});
