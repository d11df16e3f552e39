import { Injectable, Logger, type OnModuleInit } from '@nestjs/common';
import { pathText } from '#evaluator';
import { plainModel } from '../../../core/dataset/derive.js';
import type { Model } from '../../../core/dataset/model.js';
import { column } from '../../../core/query/expression.js';
import { table } from '../../../core/query/relation.js';
import { countOf } from '../../../core/report/figures.js';
import { Outbox } from '../../../infra/database/outbox.js';
import { Warehouse } from '../../../infra/warehouse/warehouse.js';
import { ENVIRONMENT_REMOVED } from '../../team/index.js';
import type { Source, StoredDataset } from '../source.js';
import type { TableView } from './tables.schemas.js';

/** `id` is the name of the warehouse's table that holds the rows. They never change: an import makes another. */
export interface ImportedTable {
  id: string;
  view: TableView;
}

export const TABLE_PREFIX = 'import_';

/** A query that was planned before a table was replaced may still be waiting for its turn. */
const LINGER_MS = 300_000;

export function tableModel(environmentId: number, { id, view }: ImportedTable): Model {
  const columns = view.columns.map(
    ({ name, type, unique }, at) => [name, { type, unique, sql: column(`c${at}`) }] as const,
  );
  const times = view.columns.filter(({ type }) => type === 'time' || type === 'date');
  return plainModel(
    view.key,
    {
      id: `${environmentId}/tables/${view.key}`,
      source: table(id),
      scope: [],
      columns: new Map(columns),
      rowId: column('line'),
    },
    { time: times.length === 1 ? pathText('context', [times[0]!.name]) : null },
  );
}

/** Which tables each environment has. */
@Injectable()
export class TableStore implements Source, OnModuleInit {
  private readonly logger = new Logger(TableStore.name);
  private readonly tables = new Map<number, readonly ImportedTable[]>();

  constructor(
    private readonly warehouse: Warehouse,
    outbox: Outbox,
  ) {
    outbox.subscribe(ENVIRONMENT_REMOVED, async (environmentId) => {
      for (const { view } of this.list(environmentId)) await this.replace(environmentId, view.key, undefined);
      this.tables.delete(environmentId);
    });
  }

  /** Rows that nothing names are left by an import that was cut short. */
  async onModuleInit(): Promise<void> {
    const rows = await this.warehouse.read<{ id: string; environment: number | null; view: string }>(
      `SELECT table_name AS id, environment_id AS environment, view
       FROM duckdb_tables() LEFT JOIN imported_tables ON id = table_name WHERE starts_with(table_name, $1)`,
      [TABLE_PREFIX],
    );
    for (const { id, environment, view } of rows) {
      if (environment === null) await this.drop(id);
      else
        this.tables.set(environment, [
          ...this.list(environment),
          { id, view: JSON.parse(view) as TableView },
        ]);
    }
  }

  list(environmentId: number): readonly ImportedTable[] {
    return this.tables.get(environmentId) ?? [];
  }

  find(environmentId: number, key: string): ImportedTable | undefined {
    return this.list(environmentId).find(({ view }) => view.key === key);
  }

  datasets(environmentId: number): StoredDataset[] {
    return this.list(environmentId).map((each) => ({
      model: tableModel(environmentId, each),
      description: `${countOf(each.view.rows, 'row')} imported from ${each.view.file}.`,
      builtIn: false,
      version: () => each.id,
    }));
  }

  async replace(environmentId: number, key: string, next: ImportedTable | undefined): Promise<void> {
    const prior = this.find(environmentId, key);
    await this.warehouse.write(async (session) => {
      if (prior) await session.run('DELETE FROM imported_tables WHERE id = $1', [prior.id]);
      if (next)
        await session.run('INSERT INTO imported_tables VALUES ($1, $2, $3)', [
          environmentId,
          next.id,
          JSON.stringify(next.view),
        ]);
    });
    this.tables.set(
      environmentId,
      this.list(environmentId)
        .filter((each) => each !== prior)
        .concat(next ?? []),
    );
    if (prior && next) setTimeout(() => void this.drop(prior.id), LINGER_MS).unref();
    else if (prior) await this.drop(prior.id);
  }

  /** If it fails, the next start does it. */
  drop(id: string): Promise<void> {
    return this.warehouse
      .write((session) => session.run(`DROP TABLE IF EXISTS ${id}`))
      .catch((error: unknown) => this.logger.error(error));
  }
}
