import { Injectable } from '@nestjs/common';
import type { FieldType } from '../../../core/dataset/model.js';
import { ObservedTypes, type Types } from '../../../core/rulebook/observed-types.js';
import { Outbox } from '../../../infra/database/outbox.js';
import { Warehouse } from '../../../infra/warehouse/warehouse.js';
import { ENVIRONMENT_REMOVED } from '../../team/index.js';
import type { Version } from '../source.js';

export type Observed = [path: string[], type: FieldType][];

const kindColumns = { events: 'coalesce(event, type)', exposures: 'experiment' };

const NEWEST_ARRIVALS = 1_000_000;
const MOST_KINDS = 200;
const ROWS_PER_KIND = 25;

/** An object is left to its own fields. */
export function asFields(types: Types): Observed {
  return types.flatMap(([path, type]): Observed => {
    if (type === 'object') return [];
    return [[path.split('\0'), type === 'boolean' || type === 'number' || type === 'text' ? type : 'any']];
  });
}

/** The properties that recent rows have. Each event name is sampled apart, so that a rare one's are found too. */
@Injectable()
export class ObservedFields {
  private readonly seen = new Map<string, { position: bigint; types: ObservedTypes; version?: Version }>();

  constructor(
    private readonly warehouse: Warehouse,
    outbox: Outbox,
  ) {
    outbox.subscribe(ENVIRONMENT_REMOVED, (environmentId) => {
      for (const table in kindColumns) this.seen.delete(`${environmentId}/${table}`);
    });
  }

  async of(environmentId: number, table: keyof typeof kindColumns, version: Version): Promise<Observed> {
    const id = `${environmentId}/${table}`;
    const seen = this.seen.get(id) ?? { position: 0n, types: new ObservedTypes() };
    this.seen.set(id, seen);
    if (seen.version === version) return asFields(seen.types.toJSON());
    const arrived = `FROM ${table} WHERE environment_id = $1 AND position > $2`;
    const recent = `${arrived} AND position > (SELECT max(position) - ${NEWEST_ARRIVALS} ${arrived})`;
    const rows = await this.warehouse.read<{
      position: bigint;
      properties: string | null;
      context: string | null;
    }>(
      `SELECT position, properties, context ${recent} AND position IN (
         SELECT unnest(newest) FROM (
           SELECT max(position, ${ROWS_PER_KIND}) AS newest ${recent}
           GROUP BY ${kindColumns[table]} ORDER BY count(*) DESC LIMIT ${MOST_KINDS}))`,
      [environmentId, seen.position],
    );
    for (const { position, properties, context } of rows) {
      seen.types.observe({
        properties: JSON.parse(properties ?? 'null') as unknown,
        context: JSON.parse(context ?? 'null') as unknown,
      });
      if (position > seen.position) seen.position = position;
    }
    seen.version = version;
    return asFields(seen.types.toJSON());
  }
}
