import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { launchChromium } from '../support/browser.js';
import { liftgate, MAIN } from '../support/cli.js';
import { startProxy } from '../support/fault-proxy.js';
import { startServer } from '../support/server.js';
import { moduleOf, promisedOutput, snippetsOf } from '../support/snippets/read.js';
import { run } from '../support/snippets/run.js';

const pages = ['sdk', 'browser', 'react', 'openfeature', 'testing', 'http'].map((name) => `docs/${name}.md`);
const snippets = [...pages, 'sdk/README.md'].flatMap(snippetsOf);
const runnable = snippets.filter(({ runsIn }) => runsIn !== 'nothing');
const MANIFEST = 'test/fixtures/snippets.yaml';
const folder = mkdtempSync(join(tmpdir(), 'liftgate-snippets-'));
let server, broken, silent, stage;

beforeAll(async () => {
  server = await startServer();
  const project = await server.project();
  expect(await project.cli('apply', MANIFEST)).toMatchObject({ code: 0 });
  [broken, silent] = await Promise.all([startProxy(server.url), startProxy(server.url)]);
  [broken.fault, silent.fault] = ['reset', 'hang'];

  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'));
  cpSync(MANIFEST, join(folder, 'files/liftgate.yaml'));
  writeFileSync(join(folder, 'files/config.json'), (await liftgate(['compile', MANIFEST])).stdout);
  mkdirSync(join(folder, 'bin'));
  const command = `#!/bin/sh\nexec '${process.execPath}' '${MAIN}' "$@" --project ${project.key}\n`;
  writeFileSync(join(folder, 'bin/liftgate'), command, { mode: 0o755 });
  stage = { folder, project, token: server.token, browser: await launchChromium() };
});
afterAll(async () => {
  await Promise.all([stage?.browser.close(), broken?.stop(), silent?.stop(), server?.remove()]);
  rmSync(folder, { recursive: true });
});

async function check(snippet, url) {
  const isUp = url === server.url;
  const { output, complaints } = await run(snippet, { ...stage, url, isUp });
  if (isUp) expect(complaints).toBe('');
  const promised = promisedOutput(snippet, isUp);
  if (promised) expect(output).toBe(promised);
  if (snippet.code.includes("useDecision('checkout-button'"))
    expect(output).toMatch(isUp ? /Buy now$/ : /Buy$/);
}

describe('with the server up', () => {
  test.each(runnable)('$place runs without a complaint', (snippet) => check(snippet, server.url));
});

// The commands are meant to fail without a server. The others mostly wait for their timeouts, so they run together.
describe('with the server down', () => {
  const forApps = runnable.filter(({ code }) => !/^(npx )?liftgate /m.test(code));
  test.concurrent.each(forApps)('$place falls back', (snippet) => check(snippet, broken.url));
  test.concurrent.each(forApps.filter(({ runsIn }) => runsIn === 'program'))(
    '$place gives up on a server that never answers',
    (snippet) => check(snippet, silent.url),
  );
});

test('fragments are valid code', () => {
  for (const snippet of snippets)
    if (snippet.runsIn === 'nothing') expect(() => moduleOf(snippet, true)).not.toThrow();
});

test('a snippet whose comment is untrue fails', async () => {
  const code = `liftgate.decide('checkout-button', { userId }, 'x').value; // => 'Buy'`;
  await expect(check({ language: 'js', runsIn: 'node', code }, server.url)).rejects.toThrow(
    '"Buy now" is not "Buy"',
  );
});
