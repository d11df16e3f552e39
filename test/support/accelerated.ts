import type { Model } from '../../src/core/dataset/model.js';
import { viewerSchema } from '../../src/core/dataset/viewer.js';
import type { Frame } from '../../src/core/pipeline/rows.js';
import { cellsOf, runPipeline } from '../../src/core/pipeline/run.js';
import { parsePipeline } from '../../src/core/pipeline/syntax.js';
import { compile } from '../../src/core/query/compile.js';
import { duckdb, idKeySql } from '../../src/core/query/duckdb.js';
import { needsOf } from '../../src/core/query/supply.js';
import { Accelerator } from '../../src/features/acceleration/accelerator.js';
import { Compactor } from '../../src/features/acceleration/compactor.js';
import { Extents } from '../../src/features/acceleration/extents.js';
import { Folder } from '../../src/features/acceleration/folder.js';
import { Planner } from '../../src/features/acceleration/planner.js';
import { RollupFile } from '../../src/features/acceleration/rollup-file.js';
import { Shelf } from '../../src/features/acceleration/shelf.js';
import { Surveyor } from '../../src/features/acceleration/surveyor.js';
import type { Upkeep } from '../../src/features/acceleration/upkeep.js';
import { Workload } from '../../src/features/acceleration/workload.js';
import { EventSource } from '../../src/features/catalog/event-source.js';
import { Datasets } from '../../src/features/datasets/datasets.js';
import type { Settings } from '../../src/infra/config/settings.js';
import { Warehouse } from '../../src/infra/warehouse/warehouse.js';

export interface Happening {
  event: string;
  time: string;
  userId?: string | undefined;
  properties?: object;
}

interface Asking {
  rollups?: boolean;
  timeZone?: string;
  viewer?: object;
  /** Runs between the choice of a route and the statement. */
  meanwhile?: () => Promise<unknown>;
}

/** The events of environment 1 with acceleration on a real warehouse, and no server or background work. */
export async function accelerated(dataFolder: string, rollupBytes = 1e10) {
  const warehouse = await Warehouse.open({ dataFolder, warehouseMemory: '4GB' });
  const datasets = new Datasets(warehouse);
  const [file, extents, workload] = [new RollupFile(warehouse), new Extents(datasets), new Workload()];
  const shelf = new Shelf(file, datasets, extents);
  const folder = new Folder(file, shelf, extents, new Compactor(file, shelf));
  const surveyor = new Surveyor(file, extents, datasets);
  const planner = new Planner({ rollupBytes } as Settings, workload, extents, surveyor, shelf, folder);
  const idle = { noteUse() {}, noteSlowQuery() {} } as unknown as Upkeep;
  const accelerator = new Accelerator(shelf, extents, workload, idle);
  await shelf.load();

  const [events] = new EventSource(undefined as never).datasets(1);
  const models = new Map<string, Model>([['events', { ...events!.model, joins: [] }]]);

  async function ask(text: string, { rollups = true, timeZone = 'UTC', viewer, meanwhile }: Asking = {}) {
    const fetch = async ({ relation, columns }: Frame) => {
      const startedAt = performance.now();
      const raw = { plan: relation, route: 'raw', reason: '' } as const;
      const run = async ({ plan, route, reason }: Parameters<Parameters<Accelerator['use']>[1]>[0]) => {
        await meanwhile?.();
        const { sql, parameters } = compile(plan, duckdb);
        const found = await warehouse.read<object>(sql, parameters);
        accelerator.observe({ id: 1 }, needsOf(relation), performance.now() - startedAt, route);
        return { columns, rows: found.map((row) => cellsOf(columns, Object.values(row))), route, reason };
      };
      return rollups ? accelerator.use(relation, run) : run(raw);
    };
    const world = {
      datasets: models,
      timeZone,
      now: Date.now(),
      viewer: viewer ? viewerSchema.parse(viewer) : null,
      enrolment: () => undefined,
    };
    return fetch((await runPipeline(parsePipeline(text, timeZone), world, fetch)).frame);
  }

  return {
    warehouse,
    models,
    shelf,
    folder,
    file,
    ask,
    plan: (fastMs = 0, now = Date.now()) => planner.plan(1, fastMs, now),
    store: (happenings: readonly Happening[], environmentId = 1) =>
      warehouse.write((session) =>
        session.run(
          `INSERT INTO events BY NAME
           SELECT (SELECT coalesce(max(position), 0) FROM events) + place AS position, $2 AS environment_id,
             'server' AS key_kind, 'track' AS type, sent->>'event' AS event, (sent->>'time')::TIMESTAMP AS time,
             time AS received_at, sent->>'userId' AS user_id, ${idKeySql("(sent->>'userId')")} AS user_key,
             sent->'properties' AS properties
           FROM unnest($1::JSON[]) WITH ORDINALITY AS _(sent, place)`,
          [JSON.stringify(happenings), environmentId],
        ),
      ),
  };
}
