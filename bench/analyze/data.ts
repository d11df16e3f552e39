import { DuckDBInstance } from '@duckdb/node-api';
import { sqlText } from '../../src/infra/files/workspace.js';

export const metrics = ['converted', 'revenue', 'pages'];

const ROWS_PER_UNIT = 4;

/** Visits by users with text ids, in no order. 5% convert and spend, and one row in 10,000 is a crossover. */
export async function writeVisits(paths: readonly string[], rows: number, seed: number): Promise<void> {
  const hash = (row: string, stream: number): string =>
    `hash(${row} * 8 + ${stream} + ${seed} * 1e12::BIGINT)`;
  const draw = (row: string, stream: number): string => `(${hash(row, stream)} / 2 ** 64)`;
  const visits = `
    SELECT 'u' || hex(${hash('unit', 0)}) AS user_id,
      if((${draw('unit', 1)} < 0.5) = (${draw('i', 2)} < 0.9999), 'control', 'bold') AS variant,
      (${draw('i', 3)} < 0.05)::INTEGER AS converted,
      converted * round(5 - 40 * ln(1 - ${draw('i', 4)}), 2) AS revenue,
      (1 + ${hash('i', 5)} % 12)::INTEGER AS pages
    FROM (SELECT i, ${hash('i', 6)} % ${Math.ceil(rows / ROWS_PER_UNIT)} AS unit FROM range(${rows}) AS _(i))`;
  const instance = await DuckDBInstance.create();
  const connection = await instance.connect();
  for (const path of paths) await connection.run(`COPY (${visits}) TO ${sqlText(path)}`);
  connection.closeSync();
  instance.closeSync();
}
