import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { liftgate } from '../support/cli.js';
import { servedConfig, unitIds, variantsUnder } from '../support/experiments.js';
import { sharedServer } from '../support/server.js';

let server;
beforeAll(async () => (server = await sharedServer()));
afterAll(() => server.remove());

const yaml = `metrics:
  - { key: bought, kind: conversion, event: purchase }
  - { key: revenue, kind: sum, event: purchase, value: properties.amount }
experiments:
  - key: checkout
    status: running
    traffic: 20
    variants:
      - { key: control, weight: 90, value: Buy }
      - { key: bold, weight: 10, value: Buy now }
    goals: [bought, revenue]
`;
const salted = (text) => text.replace('    traffic', '    salt: pepper\n    traffic');

let files = 0;
function file(text, name = `${++files}.yaml`) {
  writeFileSync(join(server.folder, name), text);
  return join(server.folder, name);
}

async function applied(text = yaml) {
  const project = await server.project();
  const apply = (content, ...flags) => project.cli('apply', file(content), ...flags);
  expect(await apply(text)).toMatchObject({ code: 0, stderr: '' });
  const path = `${project.environment}/experiments/checkout`;
  return {
    project,
    apply,
    get: () => server.ok('GET', path),
    edit: (edit) => server.ok('PATCH', path, edit),
  };
}

const ids = unitIds(50_000);
const assigned = async (project) => variantsUnder(await servedConfig(server, project), 'checkout', ids);

test('applying again changes nothing, and an edit keeps the salt that the file omits', async () => {
  const { apply, get } = await applied();
  const first = await get();
  expect((await apply(yaml)).stdout).toContain('unchanged experiment checkout');
  expect((await apply(yaml.replace('20', '30'), '--dry-run')).stdout).toMatch(
    /updated +experiment checkout \(traffic/,
  );
  expect(await get()).toEqual(first);

  await apply(yaml.replace('20', '30'));
  expect(await get()).toMatchObject({ traffic: 30, salt: first.salt, version: 2 });
});

test('export then apply moves no unit, here, in an empty project, or through compile', async () => {
  const { project, apply, edit, get } = await applied();
  await edit({
    traffic: 60,
    variants: [
      { key: 'control', weight: 1 },
      { key: 'bold', weight: 1 },
    ],
  });
  await edit({ traffic: 45 });
  const before = await assigned(project);
  const exported = (await project.cli('export')).stdout;

  const { version } = await get();
  expect((await apply(exported)).code).toBe(0);
  expect((await get()).version).toBe(version);
  expect(await assigned(project)).toEqual(before);
  const copy = await applied(exported);
  expect(await assigned(copy.project)).toEqual(before);
  const compiled = JSON.parse((await liftgate(['compile', file(exported)])).stdout);
  expect(compiled).toEqual(await servedConfig(server, copy.project));

  for (const target of [{ apply }, copy])
    expect((await target.apply(exported.replace('traffic: 45', 'traffic: 100'))).code).toBe(0);
  expect(await assigned(copy.project)).toEqual(await assigned(project));
});

test('a change made elsewhere is overwritten only with --force, and the refusal changes nothing', async () => {
  const { project, apply, edit, get } = await applied();
  await edit({ traffic: 50 });
  const refused = await apply(yaml.replace('event: purchase }', 'event: order }'));
  expect(refused).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/yaml:5:5 +checkout: .*traffic.*--force/),
  });
  expect((await server.ok('GET', `${project.path}/metrics`))[0].event).toBe('purchase');

  await apply(yaml, '--force');
  expect((await get()).traffic).toBe(20);

  await server.ok('PUT', `${project.path}/metrics/bought`, {
    key: 'bought',
    kind: 'count',
    event: 'purchase',
  });
  expect((await apply(yaml)).stderr).toMatch(/bought: .*kind/);
});

test('a paused experiment is resumed only with --force', async () => {
  const { apply, get } = await applied();
  await apply(yaml.replace('running', 'paused'));
  expect((await apply(yaml)).stderr).toContain('It is paused');
  expect((await get()).status).toBe('paused');
  await apply(yaml, '--force');
  expect((await get()).status).toBe('running');
});

test('a file restarts by raising the run, stops with a chosen variant, and deletes nothing', async () => {
  const { apply, get } = await applied(salted(yaml));
  const second = yaml.replace('    traffic', '    run: 2\n    traffic');
  expect((await apply(salted(second))).stderr).toContain('A restart needs a new salt');
  await apply(second);
  await apply(second);
  expect((await get()).runs.map(({ number }) => number)).toEqual([1, 2]);
  expect((await apply(salted(yaml), '--force')).stderr).toContain('Changing the salt');

  await apply(second.replace('running', 'stopped\n    chosen: bold'));
  await apply('metrics:\nexperiments:\n');
  expect(await get()).toMatchObject({ status: 'stopped', chosen: 'bold' });
});

test('allocations that would move enrolled units are refused', async () => {
  const { apply } = await applied();
  const outcome = await apply(
    `${yaml}    allocations: [{ from: 0, to: 2000, weights: [1, 1] }]\n`,
    '--force',
  );
  expect(outcome.stderr).toContain('would move enrolled units');
});

describe('reading files', () => {
  const compile = (text) => liftgate(['compile', file(text)]);

  test('names that look like numbers stay as typed, and values keep their type', async () => {
    const { stdout } = await compile(`\uFEFFexperiments:\r
  - key: 2027\r
    salt: 007\r
    variants: [{ key: 0, value: 1.50 }, { key: true, value: 2 }]\r
    forced: [{ unit: 812345678901234567, variant: true }]\r\n`);
    expect(JSON.parse(stdout).experiments[0]).toMatchObject({
      key: '2027',
      salt: '007',
      variants: [
        { key: '0', value: 1.5 },
        { key: 'true', value: 2 },
      ],
      forced: [{ unit: '812345678901234567', variant: 'true' }],
    });
  });

  test('a planned date may be a day', async () => {
    const { get } = await applied(`${yaml}    plan: { date: 2099-03-01 }\n`);
    expect(Date.parse((await get()).plan.date)).toBe(Date.UTC(2099, 2, 1));
  });

  test.each([
    [yaml, /:5:5 +checkout: salt: Give a salt/],
    [salted(yaml).replace('20', '120'), /:8:14 +checkout: traffic/],
    [salted(yaml).replace('goals', 'gaols'), /checkout: .*gaols/],
    [
      salted(yaml).replace('key: bold', 'key: control'),
      /:11:9 +checkout: variants.1: "control" is listed twice/,
    ],
    ['experiments:\n\t- key: a', /Tabs are not allowed/],
    [yaml.replace('key: checkout', 'key:\u00a0checkout'), /Line 5 has a non-breaking space/],
    ['just text', /expected object/],
  ])('fault %# is named with its place', async (text, message) => {
    expect(await compile(text)).toMatchObject({
      code: 1,
      stdout: '',
      stderr: expect.stringMatching(message),
    });
  });

  test('a folder is read as one file, and a key defined twice is refused', async () => {
    mkdirSync(join(server.folder, 'many'));
    file(salted(yaml), 'many/a.yaml');
    file(
      salted(yaml)
        .replace('checkout', 'search')
        .replace(/^metrics[^]*?(?=^exp)/m, ''),
      'many/b.yml',
    );
    const folder = join(server.folder, 'many');
    expect(JSON.parse((await liftgate(['compile', folder])).stdout).experiments).toHaveLength(2);
    file(salted(yaml), 'many/c.yaml');
    expect((await liftgate(['compile', folder])).stderr).toMatch(
      /c\.yaml:5:10 +checkout: key: "checkout" is defined twice/,
    );
  });
});
