import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { liftgate } from '../support/cli.js';
import { sharedServer } from '../support/server.js';

const folder = mkdtempSync(join(tmpdir(), 'liftgate-types-'));
const at = (name) => join(folder, name);
const odd = '"; */ } `${x}` \\ \n\u2028\u202e</script>🙂';

const manifest = {
  experiments: [
    {
      key: 'button',
      public: true,
      variants: [
        { key: 'a', value: 'Buy' },
        { key: 'b', value: odd },
      ],
    },
    {
      key: 'theme',
      variants: [
        { key: 'a', value: { size: 1, tags: [] } },
        { key: 'b', value: { size: 2, tags: ['x'], [odd]: true } },
      ],
    },
  ],
  decisions: [
    { key: 'constructor', public: true, rules: 'plan == "pro"' },
    { key: 'limit', rules: 'profile.score * 10' },
    {
      key: 'offer',
      enabled: false,
      offValue: { closed: true },
      rules: 'let most = seats * 2\n{ most: most, look: experiment("theme"), who: name }',
    },
    {
      key: 'perks',
      table: {
        hit: 'collect',
        inputs: ['plan'],
        outputs: ['perk'],
        rows: [{ when: ['pro'], then: ['lounge'] }],
        otherwise: [''],
      },
    },
  ],
};

const prelude = `
  import type { Client, Json } from '@liftgate/sdk';
  import type { Client as Browser } from '@liftgate/sdk/browser';
  import { useDecision } from '@liftgate/sdk/react';
  import { createTestBrowserClient, createTestClient, variant } from '@liftgate/sdk/testing';
  declare const server: Client, browser: Browser, anyKey: string;
  declare function typeOf<A>(value: A): { is<B>(...same: (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? [] : [never]): void };
  const standIns: [Client, Browser] = [createTestClient(), createTestBrowserClient()];`;

/** The lines that the compiler refuses, in a module and in CommonJS. */
function refused(lines, ...declarations) {
  const text = [prelude, ...lines].join('\n');
  for (const name of ['app.mts', 'app.cts']) writeFileSync(at(name), text);
  const options = '--noEmit --strict --skipLibCheck --module nodenext --lib es2022'.split(' ');
  const { stdout } = spawnSync(
    process.execPath,
    [resolve('node_modules/typescript/bin/tsc'), ...options, 'app.mts', 'app.cts', ...declarations],
    { cwd: folder, encoding: 'utf8' },
  );
  const errors = stdout.split('\n').filter((line) => line.includes('error TS'));
  return errors.map((error) => text.split(/[\n\u2028]/)[/^app\..ts\((\d+)/.exec(error)?.[1] - 1] ?? error);
}

const types = (...parameters) => liftgate(['types', at('liftgate.yaml'), ...parameters]);

beforeAll(() => {
  symlinkSync(resolve('node_modules'), at('node_modules'));
  writeFileSync(at('liftgate.yaml'), JSON.stringify(manifest));
});
afterAll(() => rmSync(folder, { recursive: true }));

test('with the file, a wrong key or fallback does not compile in any entry', async () => {
  // Not as .d.ts, whose errors skipLibCheck would hide.
  expect(await types('--out', at('keys.ts'))).toEqual({ code: 0, stdout: '', stderr: '' });
  const look = `{ size: number; tags: string[]; ${JSON.stringify(odd)}?: boolean }`;
  const right = [
    `typeOf(server.decide('button', {}, 'Other').value).is<'Buy' | ${JSON.stringify(odd)} | (string & {})>();`,
    `typeOf(server.peek('limit', {}, 0).value).is<number>();`,
    `typeOf(server.decide('limit').value).is<number | null>();`,
    `typeOf(server.decideRemote('perks', {}, []).then(({ value }) => value)).is<Promise<string[]>>();`,
    `typeOf(server.decide('theme', {}, { size: 0, tags: [] }).value).is<${look}>();`,
    `typeOf(server.decide('offer', {}, {}).value).is<{ most?: number | null; look?: ${look}; who?: unknown; closed?: boolean }>();`,
    `typeOf(browser.decide('constructor', false).value).is<boolean>();`,
    `typeOf(useDecision('constructor', true).value).is<boolean>();`,
    `createTestClient({ constructor: true, button: variant('b', 'x'), limit: ({ seats }) => seats, perks: variant('b', ['x']) });`,
  ];
  const wrong = [
    `server.decide('buton', {}, 'Buy');`,
    `server.decide(anyKey);`,
    `server.decide('button', {}, false);`,
    `server.peek('theme', {}, { size: '1', tags: [] });`,
    `server.decideRemote('limit', {}, '0');`,
    `browser.decide('buton');`,
    `browser.decide('limit', 0);`,
    `browser.peek('constructor', 'no');`,
    `useDecision('limit', 0);`,
    `useDecision('button', 1);`,
    `createTestClient({ constructor: true, buton: 'x' });`,
    `createTestClient({ constructor: true, limit: variant('b', 'x') });`,
    `createTestBrowserClient({ constructor: () => 1 });`,
    `createTestClient().decide('buton');`,
  ];
  expect(refused([...right, ...wrong], 'keys.ts')).toEqual([...wrong, ...wrong]);
  expect(readFileSync(at('keys.ts'), 'utf8')).not.toMatch(/[\u2028\u202e]/);
});

test("without the file, any key compiles and a value has its fallback's type", () => {
  const lines = [
    `typeOf(server.decide(anyKey, {}, 'Buy').value).is<string>();`,
    `typeOf(server.decide('a').value).is<Json>();`,
    `typeOf(server.decide<string[]>('a', {}, []).value).is<string[]>();`,
    `typeOf(browser.decide('a', { on: true, size: 1 }).value).is<{ on: boolean; size: number }>();`,
    `typeOf(useDecision('a', false).value).is<boolean>();`,
    `createTestClient({ a: 1, b: variant('b', { on: [true] }), c: ({ plan }) => plan === 'pro' });`,
  ];
  expect(refused(lines)).toEqual([]);
});

test('a server gives the same file as the YAML, without what is unpublished', async () => {
  const server = await sharedServer();
  try {
    const project = await server.project();
    await server.ok('POST', `${project.environment}/apply`, manifest);
    await server.ok('POST', `${project.environment}/decisions`, { key: 'draft', rules: '1' });
    expect(await project.cli('types')).toEqual(await types());
  } finally {
    await server.remove();
  }
});

test('--check notices an old file, and --out spares a file that it did not write', async () => {
  const { stdout } = await types();
  writeFileSync(at('crlf.d.ts'), stdout.replaceAll('\n', '\r\n'));
  writeFileSync(at('old.d.ts'), stdout.replace('"limit"', '"cap"'));
  const [same, old, foreign] = await Promise.all([
    types('--out', at('crlf.d.ts'), '--check'),
    types('--out', at('old.d.ts'), '--check'),
    types('--out', at('liftgate.yaml')),
  ]);
  expect(same.code).toBe(0);
  expect(old).toMatchObject({ code: 1, stderr: expect.stringContaining('out of date') });
  expect(foreign).toMatchObject({ code: 1, stderr: expect.stringContaining('was not written by') });
  expect(JSON.parse(readFileSync(at('liftgate.yaml'), 'utf8'))).toEqual(manifest);
});

test('a file with no keys is refused, since its types would check nothing', async () => {
  writeFileSync(at('empty.yaml'), '');
  expect(await liftgate(['types', at('empty.yaml')])).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining('no experiment'),
  });
});

test('values that double through a chain of decisions give a file of bounded size', async () => {
  const decisions = Array.from({ length: 25 }, (_, step) => ({
    key: `d${step}`,
    rules: step ? `{ a: decision("d${step - 1}"), b: decision("d${step - 1}") }` : '1',
  }));
  writeFileSync(at('chain.yaml'), JSON.stringify({ decisions }));
  const { keys } = JSON.parse((await liftgate(['types', at('chain.yaml'), '--json'])).stdout);
  expect(keys[1]).toEqual({ key: 'd1', type: '{ "a": number; "b": number }', public: false });
  expect(Math.max(...keys.map(({ type }) => type.length))).toBeLessThan(30_000);
});
