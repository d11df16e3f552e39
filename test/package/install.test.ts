import { cpSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { run, useScratch } from '../support/installing.js';
import { startServer } from '../support/server.js';

jest.setTimeout(600_000);

const { repository, packed, installed } = useScratch();

/** The git URL is built from nothing. The tarball is spared that, as far as this checkout's build is current. */
beforeAll(async () => {
  const author = ['-c', 'user.name=test', '-c', 'user.email=test@example.com'];
  await run(repository, 'git', 'init', '--quiet');
  await run(repository, 'git', 'add', '.');
  await run(repository, 'git', ...author, 'commit', '-qm', 'Snapshot');
  symlinkSync(resolve('node_modules'), join(repository, 'node_modules'));
  for (const built of ['dist', 'sdk/dist', 'dashboard/dist'])
    cpSync(built, join(repository, built), { recursive: true });
});

test.each([
  ['tarball', () => packed(repository)],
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
