import { DuckDBInstance } from '@duckdb/node-api';
import vectors from '../../../../test/fixtures/vectors.json';
import { expectClose } from '../../../../test/support/expect-close.js';
import { compile } from '../compile.js';
import { duckdb } from '../duckdb.js';
import { column, value } from '../expression.js';
import { table } from '../relation.js';
import { samplesOf } from './index.js';

const casesOf = (method) => vectors.cases.filter((each) => each.method === method);

/** `arms` lists each arm's units, each a number or a list of them. */
async function reduce(arms, reading) {
  const instance = await DuckDBInstance.create(':memory:');
  const connection = await instance.connect();
  const literal = (unit) => (Array.isArray(unit) ? `[${unit.map(literal)}]` : `'${unit}'::DOUBLE`);
  const rows = arms.flatMap((units, arm) => units.map((unit) => `(${arm}, ${literal(unit)})`));
  await connection.run(`CREATE TABLE units AS FROM (VALUES ${rows}) AS given(arm, y)`);
  const { plan, read } = samplesOf(table('units'), ['arm'], [{ y: column('y'), covariates: [], ...reading }]);
  const { sql, parameters } = compile(plan, duckdb);
  const { groups, caps } = read((await connection.runAndReadAll(sql, parameters)).getRowObjectsJS());
  instance.closeSync();
  return {
    samples: groups.sort((a, b) => a.row.arm - b.row.arm).map(({ samples }) => samples[0]),
    cap: caps[0],
  };
}

test.each(casesOf('moments'))('centres as in $id', async ({ input, expected, abs_tolerance: tolerance }) => {
  expectClose((await reduce([input.values], { type: 'mean' })).samples[0], expected, tolerance);
});

test.each(casesOf('quantile_inputs'))('brackets a quantile as in $id', async ({ input, expected }) => {
  const { level, values, units } = input;
  const { samples } = units
    ? await reduce([[...new Set(units)].map((unit) => values.filter((_, at) => units[at] === unit))], {
        type: 'quantile',
        level,
        y: value(0),
        items: column('y'),
      })
    : await reduce([values], { type: 'quantile', level });
  const { n, n_eff: effectiveN, lo, hi, distinct } = expected;
  expectClose(samples[0], { n, effectiveN, value: expected.value, lo, hi, distinct });
});

test.each(casesOf('winsorise'))('caps as in $id', async ({ input, expected }) => {
  const { samples, cap } = await reduce(input.arms, { type: 'mean', capLevel: input.level });
  expectClose({ cap, means: samples.map(({ mean }) => mean) }, expected);
});
