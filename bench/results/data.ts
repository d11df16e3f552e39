import { hash } from 'node:crypto';
import { idKeySql } from '../../src/core/query/duckdb.js';
import { seededRandom } from '../../src/core/random.js';
import type { Warehouse } from '../../src/infra/warehouse/warehouse.js';
import type { TestProject, TestServer } from '../../test/support/server.js';
import { inWarehouse } from '../../test/support/warehouse.js';
import { bulkLoad } from '../bulk-load.js';

export const SIZES = { small: 10_000, usual: 1_000_000 };
export const EVENTS_PER_UNIT = 20;
export const MEMORY = { LIFTGATE_WAREHOUSE_MEMORY: '4GB' };

const DAY_MS = 86_400_000;
const PLANS = ['free', 'basic', 'team', 'pro', 'enterprise'];

/** Each name, after the share of events that come before it. No metric reads the last 14%. */
const NAMES = [
  [0.35, 'Product Viewed'],
  [0.5, 'Products Searched'],
  [0.62, 'Product Added'],
  [0.72, 'Video Watched'],
  [0.78, 'Order Completed'],
  [0.82, 'Signed Up'],
  [0.86, 'Product Shared'],
  [1, 'Page Scrolled'],
] as const;

export interface World {
  units: number;
  seed: number;
  /** The keys of the experiments. */
  experiments: readonly string[];
}

/**
 * Writes the rows that ingest would, in order of time, up to now. Units with UUIDs are exposed over two weeks, some of
 * them again. Their events fall at random over four weeks, so a quarter come before the exposure.
 */
async function fill(warehouse: Warehouse, environmentId: number, world: World): Promise<void> {
  const { units, seed } = world;
  const draw = (row: string, stream: number): string =>
    `(hash(${row} * 64 + ${stream} + ${seed} * 1e12::BIGINT) / 2 ** 64)`;
  const timeOf = (rows: number, days: number): string =>
    `epoch_ms(${Date.now() - 28 * DAY_MS} + (i * ${(days * DAY_MS) / rows})::BIGINT)`;
  const origin = `${environmentId} AS environment_id, 'server' AS key_kind`;
  const run = (sql: string): Promise<void> => warehouse.write((session) => session.run(sql));

  await run(`
    CREATE TABLE bench_units AS SELECT unit, id, ${idKeySql('id')} AS key
    FROM (SELECT unit, md5('${seed}/' || unit)::UUID::VARCHAR AS id FROM range(${units}) AS _(unit))`);

  const exposures = Math.ceil(units * 1.5);
  for (const [at, experiment] of world.experiments.entries()) {
    await run(`
      INSERT INTO exposures BY NAME
      SELECT ${100 + at * exposures} + i AS position, ${origin}, '${experiment}' AS experiment, 1 AS run, 1 AS allocation,
        if(${draw('unit', 8 + at)} < 0.5, 'control', 'bold') AS variant, ${timeOf(exposures, 14)} AS time,
        id AS unit_id, key AS unit_key, false AS bot,
        concat('{"attributes":{"plan":"', ['${PLANS.join("', '")}'][1 + unit % ${PLANS.length}], '"}}') AS properties
      FROM (
        SELECT i, (${at * 7919} + if(i % 3 = 2, floor(${draw('i', 1)} * (i * 2 // 3))::BIGINT, i // 3 * 2 + i % 3)) % ${units} AS unit
        FROM range(${exposures}) AS _(i)
      ) JOIN bench_units USING (unit) ORDER BY i`);
  }

  const events = units * EVENTS_PER_UNIT;
  await bulkLoad(
    warehouse,
    events,
    (numbers) => `
      INSERT INTO events BY NAME
      SELECT ${100 + exposures * world.experiments.length} + i AS position, ${origin}, 'track' AS type, name AS event,
        ${timeOf(events, 28)} AS time, time AS received_at, id AS user_id, key AS user_key,
        CASE name
          WHEN 'Order Completed' THEN concat('{"amount":', round(size * 100, 2), ',"items":', 1 + i % 4, ',"currency":"EUR","cart":"c', i % 7, '"}')
          WHEN 'Video Watched' THEN concat('{"seconds":', (size * 300)::INTEGER, ',"video":"v', i % 1000, '"}')
          ELSE concat('{"path":"/products/', i % 5000, '"}')
        END AS properties
      FROM (
        SELECT i, floor(${draw('i', 2)} * ${units})::BIGINT AS unit, ${draw('i', 3)} AS size, ${draw('i', 4)} AS pick,
          CASE ${NAMES.map(([below, name]) => `WHEN pick <= ${below} THEN '${name}'`).join(' ')} END AS name
        FROM (SELECT n AS i FROM ${numbers})
      ) JOIN bench_units USING (unit)`,
  );
  await run('DROP TABLE bench_units');
}

/** Leaves the server stopped. */
export async function store(server: TestServer, { serverKey }: TestProject, world: World): Promise<void> {
  // The API does not tell an environment's id, but a stored event does.
  await server.request('POST', '/v1/identify', serverKey, { userId: 'first' });
  await server.stop();
  await inWarehouse(server, async (warehouse) => {
    const [first] = await warehouse.read<{ id: number }>('SELECT environment_id AS id FROM events');
    await fill(warehouse, Number(first?.id), world);
  });
}

/** The requests that bring a `fraction` more: events of any unit, and new units in each experiment. */
export function arrivalsOf({ units, seed, experiments }: World, round: number, fraction: number): Buffer[] {
  const random = seededRandom(seed * 1000 + round);
  const idOf = (unit: number): string =>
    hash('md5', `${seed}/${unit}`).replace(/(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
  const newcomers = Math.ceil(units * fraction);
  const known = units + newcomers * round;
  const exposures = experiments.flatMap((experiment_id) =>
    Array.from({ length: newcomers }, (_, at) => ({
      userId: idOf(known + at),
      event: 'Experiment Viewed',
      properties: {
        experiment_id,
        variation_id: random() < 0.5 ? 'control' : 'bold',
        unit_id: idOf(known + at),
        attributes: { plan: PLANS[at % PLANS.length] },
      },
    })),
  );
  const events = Array.from({ length: units * EVENTS_PER_UNIT * fraction }, (_, at) => {
    const [pick, size] = [random(), random()];
    const event = NAMES.find(([below]) => pick <= below)![1];
    const order = {
      amount: Math.round(size * 1e4) / 100,
      items: 1 + (at % 4),
      currency: 'EUR',
      cart: `c${at % 7}`,
    };
    const video = { seconds: Math.round(size * 300), video: `v${at % 1000}` };
    const other = event === 'Video Watched' ? video : { path: `/products/${at % 5000}` };
    const userId = idOf(Math.floor(random() * (known + newcomers)));
    return { userId, event, properties: event === 'Order Completed' ? order : other };
  });
  // A millisecond each, since the peer leaves open which of two events at one instant is the first.
  const first = Date.now() - exposures.length - events.length;
  const messages = [...exposures, ...events].map((message, at) => ({
    type: 'track',
    timestamp: new Date(first + at),
    ...message,
  }));
  return Array.from({ length: Math.ceil(messages.length / 100) }, (_, at) =>
    Buffer.from(JSON.stringify({ batch: messages.slice(at * 100, at * 100 + 100) })),
  );
}
