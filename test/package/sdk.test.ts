import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { configOf, experiment, inBold } from '../../sdk/test/configs.js';
import { freePort } from '../support/free-port.js';
import { run, useScratch } from '../support/installing.js';

jest.setTimeout(300_000);

const { repository, packed, installed } = useScratch();
const manifest = JSON.parse(readFileSync('sdk/package.json', 'utf8'));
const entries = Object.keys(manifest.exports)
  .filter((entry) => !/\.js(on)?$/.test(entry))
  .map((entry) => join(manifest.name, entry));
const tool = (name) => resolve('node_modules/.bin', name);
let tarball, folder, packages;

const write = (files) =>
  Object.entries(files).forEach(([name, text]) => writeFileSync(join(folder, name), text as string));

beforeAll(async () => {
  symlinkSync(resolve('node_modules'), join(repository, 'node_modules'));
  tarball = await packed(join(repository, 'sdk'));
  folder = await installed('app', tarball);
  packages = (await run(folder, 'npm', 'ls', '--all', '--parseable')).trim().split('\n').slice(1);
  for (const peer of [...Object.keys(manifest.peerDependencies), '@types/react']) {
    const link = join(folder, 'node_modules', peer);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(resolve('node_modules', peer), link);
  }
});

test('the tarball brings no other package', () => {
  expect(packages).toEqual([expect.stringMatching(/@liftgate\/sdk$/)]);
});

test('it passes publint and are-the-types-wrong', async () => {
  expect(await run(folder, tool('publint'), '--strict', tarball)).toContain('All good');
  expect(await run(folder, tool('attw'), '--no-definitely-typed', tarball)).toContain('No problems found');
});

test('every entry can be imported and required, and either client decides', async () => {
  const options = { url: `http://127.0.0.1:${await freePort()}`, key: 'key', config: configOf(experiment()) };
  const app = (load) => `
    (async () => {
      const names = [];
      for (const entry of ${JSON.stringify(entries)}) names.push(Object.keys(await ${load}(entry)).sort());
      const errors = [];
      const { createClient } = await ${load}('@liftgate/sdk');
      const client = await createClient({ ...${JSON.stringify(options)}, onError: (error) => errors.push(error) });
      const { LiftgateError } = await import('@liftgate/sdk');
      const { value } = client.peek('checkout', ${JSON.stringify(inBold)});
      console.log(JSON.stringify({ names, value, recognised: errors[0] instanceof LiftgateError }));
    })();`;
  write({ 'app.mjs': app('import'), 'app.cjs': app('require') });
  const imported = JSON.parse(await run(folder, process.execPath, 'app.mjs'));
  expect(imported).toMatchObject({ value: 'Buy now', recognised: true });
  expect(
    JSON.parse(await run(folder, process.execPath, '--no-experimental-require-module', 'app.cjs')),
  ).toEqual(imported);
});

test("its types hold in both formats, without Node's own", async () => {
  const source = `
    import { createClient } from '@liftgate/sdk';
    import { createClient as inBrowser } from '@liftgate/sdk/browser';
    const options = { url: '', key: '' };
    export const label: string = inBrowser(options).decide('checkout', 'Buy').value;
    // @ts-expect-error A text fallback gives text.
    export const count: Promise<number> = createClient(options).then((it) => it.decide('checkout', {}, 'Buy').value);`;
  write({ 'typed.mts': source, 'typed.cts': source });
  const flags = ['--noEmit', '--strict', '--module', 'node16', '--target', 'es2022'];
  expect(await run(folder, tool('tsc'), ...flags, 'typed.mts', 'typed.cts')).toBe('');
});

test('Vite bundles the entries for a browser', async () => {
  const forBrowser = entries.filter((entry) => !entry.endsWith('/openfeature'));
  write({
    'index.html': '<script type="module" src="/main.js"></script>',
    'main.js': forBrowser
      .map((entry, at) => `import * as e${at} from '${entry}'; console.log(e${at});`)
      .join('\n'),
  });
  await run(folder, tool('vite'), 'build');
  const [bundle] = readdirSync(join(folder, 'dist/assets'));
  const code = readFileSync(join(folder, 'dist/assets', bundle), 'utf8');
  expect(code).toContain('/v1/decide');
});
