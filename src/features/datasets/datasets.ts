import { Injectable } from '@nestjs/common';
import { compile } from '../../core/query/compile.js';
import { duckdb } from '../../core/query/duckdb.js';
import type { Row } from '../../core/query/moments.js';
import type { Question } from '../../core/query/question.js';
import { Warehouse } from '../../infra/warehouse/warehouse.js';

@Injectable()
export class Datasets {
  constructor(private readonly warehouse: Warehouse) {}

  async ask<Answer>({ plan, read }: Question<Answer>): Promise<Answer> {
    const { sql, parameters } = compile(plan, duckdb);
    return read(await this.warehouse.read<Row>(sql, parameters));
  }
}
