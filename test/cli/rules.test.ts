import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { evaluateExpression } from '#evaluator';
import { experiment, inBold } from '../../sdk/test/configs.js';
import { functions } from '../../src/core/language/index.js';
import { liftgate } from '../support/cli.js';
import { conditionOf, segment } from '../support/rules/decisions.js';

const page = readFileSync('docs/rules.md', 'utf8');
const block = (language: string) => page.split(`\`\`\`${language}\n`)[1].split('```')[0];
const folder = mkdtempSync(join(tmpdir(), 'liftgate-rules-'));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name: string, text: string) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

const offer = file('loan-offer.rules', block('rules'));
const answerOf = async (...parameters) =>
  JSON.parse((await liftgate(['eval', ...parameters, '--json'])).stdout);

test('the session in the manual is what eval prints', async () => {
  const [command, ...printed] = block('console').split('\n');
  const options = command.replaceAll("'", '').split(' ').slice(4);
  expect(await liftgate(['eval', offer, ...options])).toEqual({
    code: 0,
    stdout: printed.join('\n'),
    stderr: '',
  });
});

test('the expressions in the manual have the values that it gives, and it describes every function', () => {
  const rows = [...page.matchAll(/^\| `(.+)` +\| `(\{.*\})` +\| `(\w+)` +\|$/gm)];
  expect(rows).toHaveLength(10);
  for (const [, text, context, value] of rows) {
    expect([text, evaluateExpression(conditionOf(text), JSON.parse(context))]).toEqual([
      text,
      JSON.parse(value),
    ]);
  }
  for (const { signature, description } of Object.values(functions)) {
    expect(page.replace(/ +/g, ' ')).toContain(`| \`${signature}\` | ${description} |`);
  }
});

test('eval answers in JSON, from a file as Windows saves it', async () => {
  const saved = file('saved.rules', `\ufeff${block('rules').replaceAll('\n', '\r\n')}`);
  expect(await answerOf(saved, '--context', '{}')).toEqual({
    value: 'none',
    variant: null,
    reason: 'TARGETING_MATCH',
    trace: {
      branches: [{ branch: 0, result: true, notes: [{ kind: 'missing', attribute: 'country' }] }],
      notes: [],
      inputs: { country: null },
    },
  });
});

test('eval takes what the rules use from a configuration or a pin, and never guesses it', async () => {
  const config = {
    format: 1,
    experiments: [experiment({ key: 'loan-copy' })],
    segments: [segment('verified', 'true')],
  };
  const asked = [
    offer,
    '--context',
    JSON.stringify({ ...inBold, country: 'SG' }),
    '--profile',
    '{"credit_score":700}',
  ];
  expect(await answerOf(...asked, '--config', file('config.json', JSON.stringify(config)))).toMatchObject({
    value: 'Buy now',
    variant: 'bold',
    reason: 'SPLIT',
  });
  expect(await answerOf(...asked, '--experiments', '{"loan-copy":"gold"}')).toMatchObject({
    value: 'gold',
    variant: 'gold',
  });
  expect(await liftgate(['eval', ...asked])).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining('depends on the experiment "loan-copy"'),
  });
});

test('eval reads times in the zone that it is given, whatever the zone of the machine', async () => {
  const rules = file('sale.rules', 'now() >= time("2026-03-01")');
  const { stdout } = await liftgate(
    ['eval', rules, '--time-zone', 'Asia/Tokyo', '--now', '2026-02-28T15:00:00Z'],
    { TZ: 'America/Los_Angeles' },
  );
  expect(stdout).toContain('The answer is true');
});

test.each([
  [
    [file('bad.rules', 'if a = 1 then "\u001b[2J"')],
    /bad.rules:1:1 {2}missing-else\n[^\p{Cc}]+\n.+\n.+bad.rules:1:6 {2}wrong-operator/u,
  ],
  [[offer, '--context', '{plan: pro}'], /^--context is not JSON/],
  [[offer, '--profile', '[1]'], /^profile: /],
  [[offer, '--context', `{"a":${'['.repeat(5000)}${']'.repeat(5000)}}`], /32 levels deep/],
  [[offer, '--config', file('other.json', '{}')], /is not a configuration/],
  [[join(folder, 'absent.rules')], /^Cannot read/],
])('eval names the cause of bad input %#', async (parameters, message) => {
  expect(await liftgate(['eval', ...parameters])).toEqual({
    code: 1,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});

test('format rewrites files, but not with --check, nor when one does not parse', async () => {
  const text = 'if a>1 then 1 else 2 // few\r\n';
  const untidy = file('untidy.rules', text);
  expect(await liftgate(['format', '--check', offer, untidy])).toMatchObject({
    code: 1,
    stdout: `${untidy}\n`,
  });
  expect(await liftgate(['format', untidy, file('open.rules', '(1')])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('open.rules:1:2  syntax'),
  });
  expect(readFileSync(untidy, 'utf8')).toBe(text);
  expect(await liftgate(['format', offer, untidy])).toMatchObject({ code: 0, stdout: `${untidy}\n` });
  expect(readFileSync(untidy, 'utf8')).toBe('if a > 1 then 1\r\nelse 2 // few\r\n');
});
