import { hash } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { compile } from '../../core/query/compile.js';
import { duckdb } from '../../core/query/duckdb.js';
import type { Row } from '../../core/query/moments.js';
import type { Question } from '../../core/query/question.js';
import type { Relation } from '../../core/query/relation.js';
import { Warehouse } from '../../infra/warehouse/warehouse.js';

/** The same for two plans exactly when they are the same query. */
export function signatureOf(plan: Relation): string {
  return hash('sha256', JSON.stringify(compile(plan, duckdb)));
}

@Injectable()
export class Datasets {
  constructor(private readonly warehouse: Warehouse) {}

  async ask<Answer>({ plan, read }: Question<Answer>): Promise<Answer> {
    const { sql, parameters } = compile(plan, duckdb);
    return read(await this.warehouse.read<Row>(sql, parameters));
  }

  /** Hands over a plan's rows a batch at a time, each as the list of its columns. */
  scan<Cells>(plan: Relation, visit: (rows: Cells[]) => void): Promise<void> {
    const { sql, parameters } = compile(plan, duckdb);
    return this.warehouse.reading((session) =>
      session.scan(sql, parameters, (chunk) => visit(chunk.getRows() as Cells[])),
    );
  }

  /** Every arrival up to this position can be read, in any environment. One that is `known` shortens the search. */
  async newestPosition(known = 0): Promise<number> {
    const newest = ['events', 'exposures'].map(
      (name) => `(SELECT max(position) FROM ${name} WHERE position > $1)`,
    );
    const [row] = await this.warehouse.read<{ last: bigint }>(
      `SELECT greatest($1, ${newest.join()}) AS last`,
      [BigInt(known)],
    );
    return Number(row!.last);
  }
}
