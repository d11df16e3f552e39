import { Injectable } from '@nestjs/common';
import { call, column, is, value } from '../../core/query/expression.js';
import type { Dataset } from '../../core/query/model.js';
import { select, table, union } from '../../core/query/relation.js';
import { Datasets } from './datasets.js';

const position = column('position');

/** The dataset as it stood when `last` was the newest arrival. */
export function upTo<Rows extends Dataset>(dataset: Rows, last: number | undefined): Rows {
  return last === undefined
    ? dataset
    : { ...dataset, scope: [...dataset.scope, call('atLeast', value(last), dataset.position)] };
}

/** The position of each environment's newest arrival. Only what came since the last call is read. */
@Injectable()
export class Watermarks {
  private readonly known = new Map<number, number>();

  constructor(private readonly datasets: Datasets) {}

  async of(environmentId: number): Promise<number> {
    const known = this.known.get(environmentId) ?? 0;
    const where = [is(column('environment_id'), environmentId), call('less', value(known), position)];
    const parts = ['events', 'exposures'].map((name) =>
      select({ from: table(name), where, columns: { newest: call('max', position) } }),
    );
    const newest = await this.datasets.ask({
      plan: union(...parts),
      read: (rows) => Math.max(known, ...rows.map((row) => Number(row.newest))),
    });
    this.known.set(environmentId, newest);
    return newest;
  }
}
