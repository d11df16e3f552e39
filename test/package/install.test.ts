import { execFile } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { cleanVariables } from '../support/cli.js';
import { startServer } from '../support/server.js';

jest.setTimeout(600_000);

const scratch = mkdtempSync(join(tmpdir(), 'liftgate-package-'));
const repository = join(scratch, 'repository');
// Those of the npm that runs these tests would point the next one back at this checkout.
const env = Object.fromEntries(
  Object.entries(cleanVariables()).filter(
    ([name]) => !/^npm_(?!config_(registry|cache|userconfig))/.test(name),
  ),
);
const run = async (cwd, program, ...parameters) =>
  (await promisify(execFile)(program, parameters, { cwd, env })).stdout;

beforeAll(async () => {
  const files = await run('.', 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const file of files.split('\0').filter(existsSync)) cpSync(file, join(repository, file));
  await run(repository, 'git', 'init', '--quiet');
  await run(repository, 'git', 'add', '.');
  await run(
    repository,
    'git',
    '-c',
    'user.name=test',
    '-c',
    'user.email=test@example.com',
    'commit',
    '-qm',
    'Snapshot',
  );
});
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

async function installed(name, source) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  await run(folder, 'npm', 'install', '--prefix', '.', '--prefer-offline', source);
  return folder;
}

async function packed(...parameters) {
  const [{ filename }] = JSON.parse(
    await run(repository, 'npm', 'pack', '--json', '--pack-destination', scratch, ...parameters),
  );
  return join(scratch, filename);
}

test.each([
  ['tarball', () => packed()],
  ['git URL', () => `git+file://${repository}`],
])(
  'installed from a %s into an empty folder, it serves the dashboard and analyses a file',
  async (name, source) => {
    const folder = await installed(name, await source());
    const bin = join(folder, 'node_modules/.bin/liftgate');

    const rows = Array.from({ length: 1000 }, (_, at) => `old,${Number(at < 950)}\nnew,${Number(at < 980)}`);
    writeFileSync(join(folder, 'results.csv'), ['variant,worked', ...rows].join('\n'));
    const options = ['--variant', 'variant', '--control', 'old', '--metric', 'worked', '--json'];
    const report = JSON.parse(await run(folder, bin, 'analyze', 'results.csv', ...options));
    expect(report.metrics[0].comparisons).toMatchObject([
      { controlMean: 0.95, mean: 0.98, verdict: 'better' },
    ]);

    const server = await startServer({ command: [bin], parameters: ['--demo'] });
    try {
      const page = await (await fetch(server.setupUrl)).text();
      const script = await fetch(server.url + /src="(\/assets\/[^"]+)"/.exec(page)[1]);
      expect(script.headers.get('content-type')).toContain('javascript');
      expect(await server.ok('GET', '/projects')).toMatchObject([
        { key: 'default' },
        { key: 'demo', simulated: true },
      ]);
    } finally {
      await server.remove();
    }
  },
);

test("the SDK's tarball works in an empty folder and brings no other package", async () => {
  const folder = await installed('sdk', await packed('--workspace', 'sdk'));
  writeFileSync(
    join(folder, 'app.mjs'),
    `import { createClient } from '@liftgate/sdk';
     import { createEvaluator } from '@liftgate/sdk/evaluator';
     console.log(typeof createClient, createEvaluator({ format: 1, experiments: [] }).decide('x', {}, 'Buy').value);`,
  );
  expect(await run(folder, process.execPath, 'app.mjs')).toBe('function Buy\n');
  expect((await run(folder, 'npm', 'ls', '--all', '--parseable')).trim().split('\n')).toHaveLength(2);
});
