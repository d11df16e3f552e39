import { evaluateExpression } from '#evaluator';
import { DuckDBInstance } from '@duckdb/node-api';
import fc from 'fast-check';
import { contexts, expressions, sample } from '../../../../test/support/rules/arbitraries.js';
import { conditionOf } from '../../../../test/support/rules/decisions.js';
import { walk } from '../../../../test/support/rules/walk.js';
import { compile } from '../../query/compile.js';
import { duckdb } from '../../query/duckdb.js';
import { column } from '../../query/expression.js';
import { select, table } from '../../query/relation.js';
import { printExpression } from '../index.js';
import { columnViews, documentViews, expressionSql } from './index.js';

const SEED = Number(process.env.SEED ?? 1);
const jsTypes = { boolean: 'boolean', number: 'number', text: 'string' };
const columnTypes = { m: 'number', t: 'text', b: 'boolean' };

// These three attributes are typed columns, which hold null in place of a value of another type.
const people = sample(fc.record({ context: contexts, profile: contexts }), SEED, 60);
for (const { context } of people) {
  for (const [name, type] of Object.entries(columnTypes))
    if (typeof context[name] !== jsTypes[type]) context[name] = null;
}

const locate = ({ op, path }) =>
  op === 'context' && path[0] in columnTypes
    ? columnViews(column(path[0]), columnTypes[path[0]])
    : documentViews(column(op), path);

let instance, connection;

beforeAll(async () => {
  instance = await DuckDBInstance.create(':memory:', { threads: '1' });
  connection = await instance.connect();
  await connection.run(
    'CREATE TABLE people (n INTEGER, context VARCHAR, profile JSON, m DOUBLE, t VARCHAR, b BOOLEAN)',
  );
  for (const [n, { context, profile }] of people.entries()) {
    const row = [
      n,
      JSON.stringify(context),
      JSON.stringify(profile),
      context.m?.toString() ?? null,
      context.t,
      context.b,
    ];
    await connection.run('INSERT INTO people VALUES ($1, $2, $3, $4, $5, $6)', row);
  }
});

afterAll(() => {
  connection.closeSync();
  instance.closeSync();
});

async function valuesOf(clauses) {
  const { sql, parameters } = compile(select({ from: table('people'), ...clauses }), duckdb);
  const rows = (await connection.runAndReadAll(sql, parameters)).getRowsJS();
  return Array.from(rows, ([value]) => (value === 0 ? 0 : value));
}

test.each(['boolean', 'number', 'text'])(
  'a %s has the same value in DuckDB, the evaluator and a plain walk',
  async (type) => {
    const all = [];
    for (const expression of sample(
      expressions({ portable: true })[type],
      SEED,
      type === 'text' ? 40 : 120,
    )) {
      const typed = (value) => (typeof value === jsTypes[type] ? value : null);
      const text = printExpression(expression);
      const walked = people.map((person) => typed(walk(expression, person)));
      const sql = expressionSql(expression, type, locate);
      expect([text, await valuesOf({ columns: { value: sql } })]).toEqual([text, walked]);
      expect(
        people.map(({ context, profile }) => typed(evaluateExpression(expression, context, profile))),
      ).toEqual(walked);
      all.push(...walked);
    }
    expect(all.filter(Boolean).length / all.length).toBeGreaterThan(0.15);
  },
);

test('a filter keeps the rows that match', async () => {
  for (const filter of sample(expressions({ portable: true }).boolean, SEED + 1, 80)) {
    const kept = await valuesOf({
      where: [expressionSql(filter, 'boolean', locate)],
      columns: { n: column('n') },
    });
    const text = printExpression(filter);
    expect([text, kept]).toEqual([
      text,
      people.flatMap((person, n) => (walk(filter, person) === true ? [n] : [])),
    ]);
  }
});

test('texts and the names of attributes are bound, not written into the query', async () => {
  const filter = conditionOf(`cart["'); DROP"] == "'; DROP" or matches(s, "'DROP")`);
  const clauses = { where: [expressionSql(filter, 'boolean', locate)], columns: { n: column('n') } };
  expect(compile(select({ from: table('people'), ...clauses }), duckdb).sql).not.toContain('DROP');
  expect(await valuesOf(clauses)).toEqual([]);
});

test.each([
  'rollout(20)',
  'segment("a")',
  'enrolled("a")',
  'any(tags, tag => tag == "a")',
  'now()',
  'semver(app)',
])('%s is refused by name', (part) => {
  expect(() => expressionSql(conditionOf(`b and has(${part})`), 'boolean', locate)).toThrow(
    `${part} cannot be computed in a query.`,
  );
});

test.each([
  ['2026-03-01', '2026-02-28T23:00:00Z'],
  ['2026-07-01 09:30', '2026-07-01T07:30:00Z'],
  ['2026-03-01T09:30Z', '2026-03-01T09:30:00Z'],
  ['2026-03-01T09:30:15.123999+05:45', '2026-03-01T03:45:15.123Z'],
  ['1960-03-01T09:30:15.5-0330', '1960-03-01T13:00:15.500Z'],
  ['2026-03-01T09:30-08', '2026-03-01T17:30:00Z'],
  ['2026-10-25T02:30', '2026-10-25T01:30:00Z'],
  ['2026-03-29T02:30', '2026-03-29T01:30:00Z'],
  ['2026-02-30', null],
  ['2026-3-1', null],
  ['infinity', null],
])('time() reads %s in Berlin as the evaluator does', async (text, instant) => {
  const time = { op: 'time', of: { op: 'context', path: ['since'] }, zone: 'Europe/Berlin' };
  const sql = expressionSql(time, 'number', () => ({ text: { kind: 'value', value: text } }));
  const expected = instant && Date.parse(instant);
  expect([(await valuesOf({ columns: { sql } }))[0], evaluateExpression(time, { since: text })]).toEqual([
    expected,
    expected,
  ]);
});

test('an attribute that the rows lack is refused', () => {
  expect(() => expressionSql(conditionOf('plan == "pro"'), 'boolean', () => undefined)).toThrow(
    'plan is not in these rows.',
  );
});

test('an expression whose SQL would double at each level is refused', () => {
  const nested = conditionOf(`${'1 / ('.repeat(40)}m${')'.repeat(40)}`);
  expect(() => expressionSql(nested, 'number', locate)).toThrow('too deeply nested for a query');
});
