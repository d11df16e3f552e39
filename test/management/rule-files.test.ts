import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { liftgate } from '../support/cli.js';
import { sharedServer } from '../support/server.js';

let server;
beforeAll(async () => (server = await sharedServer()));
afterAll(() => server.remove());

const yaml = `decisions:
  - key: banner
    rules: if decision("fee") > 0 then experiment("copy") else "none"
    examples:
      - { context: { country: DE, zip: "01067" }, experiments: { copy: 2 }, segments: { members: false }, expect: "2" }
  - key: fee
    offValue: 0
    table:
      hit: first
      inputs: [country, segment("members")]
      outputs: [fee]
      rows:
        - { when: [DE, true], then: [0] }
        - { when: [DE, ""], then: [4.90] }
      otherwise: [9]
  - { key: always, rules: true }
experiments:
  - { key: copy, salt: copy, status: running, audience: has(country), variants: [{ key: 1 }, { key: 2 }] }
segments:
  - { key: members, rule: plan == "pro" }
attributes:
  - { key: country, type: text }
  - { key: plan, type: text, sensitive: false }
`;

let files = 0;
function file(text, extension = 'yaml') {
  const path = join(server.folder, `${++files}.${extension}`);
  writeFileSync(path, text);
  return path;
}

async function applied(text = yaml) {
  const project = await server.project();
  const apply = (content, ...flags) => project.cli('apply', file(content), ...flags);
  expect(await apply(text)).toMatchObject({ code: 0, stderr: '' });
  return {
    project,
    apply,
    config: async () => (await server.request('GET', '/v1/config', project.serverKey)).body,
    decide: async (key, context) =>
      (await server.request('POST', `/v1/decide/${key}`, project.serverKey, { context })).body,
  };
}

test('a file is applied in the order of use, and compiles to what the server serves', async () => {
  const { apply, config, decide } = await applied();
  expect((await decide('fee', { country: 'DE' })).value).toBe(4.9);
  expect((await decide('fee', { country: 'DE', plan: 'pro' })).value).toBe(0);
  expect((await decide('banner', { userId: 'u1', country: 'FR' })).reason).toBe('SPLIT');
  expect((await decide('always', {})).value).toBe(true);
  expect(JSON.parse((await liftgate(['compile', file(yaml)])).stdout)).toEqual(await config());
  expect((await apply(yaml)).stdout).not.toMatch(/created|updated/);
});

test('an export, applied elsewhere, serves the same, and neither it nor the old file switches a decision back on', async () => {
  const { project, apply, config, decide } = await applied();
  await project.cli('decisions', 'off', 'fee');
  const exported = (await project.cli('export')).stdout;
  expect(await (await applied(exported)).config()).toEqual(await config());

  expect((await apply(yaml)).code).toBe(0);
  expect((await apply(exported.replace('enabled: false', 'enabled: true'))).stderr).toContain('switched off');
  expect(await decide('fee', { country: 'FR' })).toMatchObject({ value: 0, reason: 'DISABLED' });
});

test('a rule that was changed in the API is not overwritten', async () => {
  const { project, apply, decide } = await applied();
  await server.ok('PATCH', `${project.environment}/decisions/always`, { rules: 'false' });
  expect((await apply(yaml)).stderr).toContain('overwrite its rules');
  expect((await decide('always', {})).value).toBe(false);
});

test('a decision and its users change type together', async () => {
  const { apply, decide } = await applied(
    'decisions: [{ key: a, rules: 1 }, { key: b, rules: decision("a") > 0 }]',
  );
  const changed = `decisions:\n  - { key: b, rules: decision("a") }\n  - { key: a, type: boolean, rules: false }`;
  expect((await apply(changed)).code).toBe(0);
  expect((await decide('b', {})).value).toBe(false);
});

test.each([
  ['a wrong type', yaml.replace('plan == "pro"', 'plan > 3'), /yaml:20:\d+ +members: rule: .*type-mismatch/s],
  [
    'a failing example',
    yaml.replace('expect: "2"', 'expect: "1"'),
    /yaml:5:9 +banner: examples.0: .*expects "1"/,
  ],
  [
    'a loop',
    yaml.replace('has(country)', 'decision("banner") == "x"'),
    /loop: experiment "copy" uses decision "banner" uses experiment "copy"/,
  ],
])('compile refuses %s and says where', async (_, text, message) => {
  expect(await liftgate(['compile', file(text)])).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(message),
  });
});

test('the decisions command takes a table from CSV to live and back, and says what the checker finds', async () => {
  const project = await server.project();
  const run = (...parameters) => project.cli('decisions', ...parameters);
  const csv = (rows) => file(`when country;when seats;then discount\n${rows}\notherwise;;0\n`, 'csv');

  const imported = (await run('import', 'discount', csv('DE;;10\nDE;1,5;20'))).stdout;
  expect(imported).toMatch(/^discount: not published\n {2}draft \d+.*\nerror in table.*Row 2, seats: /);
  expect((await run('check', 'discount')).stderr).toContain('Name a draft');
  const stale = /draft (\d+)/.exec((await run('import', 'discount', csv('DE;;30'))).stdout)[1];
  expect(
    (await run('discard', 'discount', /draft (\d+)/.exec(imported)[1])).stdout.match(/draft/g),
  ).toHaveLength(1);
  expect((await run('import', 'discount', csv('DE;;10\nDE;>= 5;20'), '--publish')).stdout).toContain(
    'Row 2 can never be reached',
  );

  expect((await run('publish', 'discount', stale)).stderr).toContain('changed the table in version 1');
  expect((await run('publish', 'discount', stale, '--overrule')).stdout).toBe('discount: version 2\n');
  expect((await run('export', 'discount')).stdout).toContain('1,DE,,30');
  expect(
    (await run('import', 'discount', file('"none"', 'rules'), '--publish', '--type', 'text')).stdout,
  ).toBe('discount: version 3\n');
});
