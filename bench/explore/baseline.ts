import { join } from 'node:path';
import { DuckDBInstance } from '@duckdb/node-api';
import { progress } from '../harness.js';
import { MEMORY } from '../results/data.js';
import type { Answer } from './answers.js';
import type { Question } from './questions.js';

function cellOf(cell: unknown): unknown {
  if (cell instanceof Date) return cell.toISOString().slice(0, 10);
  return typeof cell === 'bigint' ? Number(cell) : cell;
}

/** On the file of a server that has ended, with the same memory and no HTTP. */
export async function rawAnswers(folder: string, questions: readonly Question[]): Promise<Answer[]> {
  const instance = await DuckDBInstance.create(join(folder, 'warehouse', 'warehouse.duckdb'), {
    memory_limit: MEMORY.LIFTGATE_WAREHOUSE_MEMORY,
  });
  const connection = await instance.connect();
  const answers: Answer[] = [];
  for (const { sql } of questions) {
    const start = performance.now();
    const rows = (await connection.runAndReadAll(sql)).getRowsJS();
    answers.push({ milliseconds: performance.now() - start, rows: rows.map((row) => row.map(cellOf)) });
    if (answers.length % 50 === 0) progress(`the peer has answered ${answers.length}`);
  }
  connection.closeSync();
  instance.closeSync();
  return answers;
}
