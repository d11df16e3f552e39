import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { liftgate } from '../support/cli.js';
import { startServer } from '../support/server.js';

let server;
beforeAll(async () => (server = await startServer()));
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
function file(text) {
  const path = join(server.folder, `${++files}.yaml`);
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
