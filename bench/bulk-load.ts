import type { Warehouse } from '../src/infra/warehouse/warehouse.js';
import { progress } from './harness.js';

const ROWS_PER_COMMIT = 10_000_000;

/**
 * Runs `insert` over the numbers below `rows`, a part at a time. It gets a relation with the column `n`, which is
 * read from a table because DuckDB runs a query over `range` on one thread.
 */
export async function bulkLoad(
  warehouse: Warehouse,
  rows: number,
  insert: (numbers: string) => string,
): Promise<void> {
  const run = (sql: string): Promise<void> => warehouse.write((session) => session.run(sql));
  await run(`CREATE TABLE bench_numbers AS FROM range(${Math.min(rows, ROWS_PER_COMMIT)}) AS _(n)`);
  for (let first = 0; first < rows; first += ROWS_PER_COMMIT) {
    if (first > 0) progress(`${first.toLocaleString('en')} stored`);
    await run(insert(`(SELECT ${first} + n AS n FROM bench_numbers WHERE n < ${rows - first}) AS numbers`));
  }
  await run('DROP TABLE bench_numbers');
}
