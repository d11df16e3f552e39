import { randomUUID } from 'node:crypto';
import { DuckDBInstance } from '@duckdb/node-api';
import { plainModel } from '../../src/core/dataset/derive.js';
import type { FieldType, Model } from '../../src/core/dataset/model.js';
import { viewerSchema } from '../../src/core/dataset/viewer.js';
import type { Frame, World } from '../../src/core/pipeline/rows.js';
import { cellsOf, runPipeline } from '../../src/core/pipeline/run.js';
import { parsePipeline } from '../../src/core/pipeline/syntax.js';
import { compile } from '../../src/core/query/compile.js';
import { duckdb } from '../../src/core/query/duckdb.js';
import { column } from '../../src/core/query/expression.js';
import { type Relation, table } from '../../src/core/query/relation.js';

const sqlTypes = {
  boolean: 'BOOLEAN',
  number: 'DOUBLE',
  text: 'VARCHAR',
  time: 'TIMESTAMP',
  date: 'DATE',
  any: 'JSON',
};

/** Datasets in a DuckDB of its own, to run pipelines on without a server. */
export async function playground(route = (plan: Relation): Relation | Promise<Relation> => plan) {
  const instance = await DuckDBInstance.create(':memory:', { threads: '1' });
  const connection = await instance.connect();
  const datasets = new Map<string, Model>();

  async function fetch({ relation, columns }: Frame) {
    const { sql, parameters } = compile(await route(relation), duckdb);
    const rows = (await connection.runAndReadAll(sql, parameters)).getRowsJS();
    return { columns, rows: rows.map((row) => cellsOf(columns, row)) };
  }

  const world = ({ viewer, ...rest }: Partial<Omit<World, 'viewer'>> & { viewer?: object } = {}): World => ({
    datasets,
    timeZone: 'UTC',
    now: Date.parse('2026-06-15T12:00:00Z'),
    viewer: viewer ? viewerSchema.parse(viewer) : null,
    enrolment: () => undefined,
    ...rest,
  });

  async function ask(text: string, options?: Parameters<typeof world>[0]) {
    const setting = world(options);
    const { frame, ...rest } = await runPipeline(parsePipeline(text, setting.timeZone), setting, fetch);
    return { ...(await fetch(frame)), ...rest };
  }

  return {
    datasets,
    world,
    ask,
    rows: async (...request: Parameters<typeof ask>) => (await ask(...request)).rows,
    /** A column called `id` is unique. A dataset with a time only grows, as events do. */
    async add(key: string, types: Record<string, FieldType>, rows: unknown[][], rest: Partial<Model> = {}) {
      const entries = Object.entries(types);
      const cells = entries.map(
        ([name, type], at) => `(r${type === 'any' ? '->' : '->>'}${at})::${sqlTypes[type]} AS "${name}"`,
      );
      const create = `CREATE OR REPLACE TABLE "${key}" AS SELECT ${cells.join()} FROM unnest($1::JSON[]) AS _(r)`;
      await connection.run(create, [JSON.stringify(rows)]);
      const columns = entries.map(([name, type]) => [
        name,
        { type, sql: column(name), unique: name === 'id' },
      ]);
      const rowId = column('rowid');
      const store = { id: key, source: table(key), scope: [], columns: new Map(columns as never), rowId };
      datasets.set(
        key,
        plainModel(key, { ...store, ...(rest.time && { position: rowId }) } as Model['store'], rest),
      );
    },
    async keep(plan: Relation) {
      const name = randomUUID();
      const { sql, parameters } = compile(plan, duckdb);
      await connection.run(`CREATE TABLE "${name}" AS ${sql}`, parameters);
      return table(name);
    },
    close() {
      connection.closeSync();
      instance.closeSync();
    },
  };
}
