// DuckDB's own GROUP BY over FILE, by row or by UNIT. It is told the CSV's types, which spares it the detection.
import { createRequire } from 'node:module';
import type * as DuckDB from '@duckdb/node-api';

// Faster than importing it.
const { DuckDBInstance } = createRequire(import.meta.url)('@duckdb/node-api') as typeof DuckDB;

const [file = '', unit] = process.argv.slice(2);
const types = `{user_id: 'VARCHAR', variant: 'VARCHAR', converted: 'INTEGER', revenue: 'DOUBLE', pages: 'INTEGER'}`;
const rows = file.endsWith('.csv')
  ? `read_csv($1, auto_detect = false, header = true, columns = ${types})`
  : 'read_parquet($1)';
const units = `(
  SELECT min(variant) AS variant, max(converted) AS converted, sum(revenue) AS revenue, sum(pages) AS pages
  FROM ${rows} GROUP BY ${unit} HAVING min(variant) = max(variant))`;

const connection = await (await DuckDBInstance.create()).connect();
const result = await connection.runAndReadAll(
  `SELECT count(*)::DOUBLE AS units, [avg(converted), avg(revenue), avg(pages)] AS means,
    [var_samp(revenue), var_samp(pages)] AS variances
  FROM ${unit ? units : rows} GROUP BY variant ORDER BY variant = 'bold'`,
  [file],
);
console.log(JSON.stringify(result.getRowObjectsJS()));
