import { deepStrictEqual } from 'node:assert';
import { setTimeout } from 'node:timers/promises';
import type { Backtest } from '../../src/core/log/backtest.js';
import type { Warehouse } from '../../src/infra/warehouse/warehouse.js';
import { startServer } from '../../test/support/server.js';
import { inWarehouse } from '../../test/support/warehouse.js';
import { bulkLoad } from '../bulk-load.js';
import { peakBytesOf, progress, type Workload } from '../harness.js';

const SAMPLES = 140_000;

const rules = (plus: number): string => `
  if country not in ["CN", "SG"] then "none"
  else if profile.credit_score >= 700 then "gold"
  else if profile.credit_score >= ${plus} then "plus"
  else "basic"`;

/** Multiplies the one logged request, and counts in SQL those that lowering the threshold to 580 changes. */
async function fillLog(warehouse: Warehouse, seed: number, samples: number): Promise<number> {
  const country = `['SG', 'CN', 'DE'][1 + (hash(n, ${seed}) % 3)::INT]`;
  const score = `400 + hash(${seed}, n, 1) % 450`;
  await bulkLoad(
    warehouse,
    samples,
    (numbers) => `
      INSERT INTO decision_samples
      SELECT environment_id, decision, time - INTERVAL (n / 3) SECOND, 1, shape,
        replace(replace(replace(sample, '"SG"', '"' || ${country} || '"'), '"u1"', '"' || md5(n::VARCHAR)::UUID || '"'), ':650}', ':' || (${score}) || '}')
      FROM (FROM decision_samples WHERE sample LIKE '%"u1"%'), ${numbers}`,
  );
  const [row] = await warehouse.read<{ changed: bigint }>(
    `SELECT count(*) AS changed FROM range(${samples}) AS _(n) WHERE ${country} <> 'DE' AND ${score} BETWEEN 580 AND 599`,
  );
  return Number(row!.changed);
}

export const run: Workload = async ({ seed, scale }) => {
  const samples = Math.round(SAMPLES * scale);
  const server = await startServer();
  try {
    const { environment, serverKey } = await server.project();
    await server.ok('POST', `${environment}/decisions`, { key: 'offer', rules: rules(600), publish: true });
    await server.request('POST', '/v1/identify', serverKey, { userId: 'u1', traits: { credit_score: 650 } });
    await server.request('POST', '/v1/decide/offer', serverKey, { context: { userId: 'u1', country: 'SG' } });
    await server.stop();
    progress(`logging ${samples.toLocaleString('en')} requests`);
    const changed = await inWarehouse(server, (warehouse) => fillLog(warehouse, seed, samples));
    await server.start();
    await server.request('POST', '/v1/decide/absent', serverKey, { context: {} });

    const began = performance.now();
    let took = 0;
    const backtest = server
      .ok('POST', `${environment}/decisions/offer/backtest`, { rules: rules(580) })
      .finally(() => (took = performance.now() - began)) as Promise<Backtest>;
    let slowest = 0;
    while (took === 0) {
      const sent = performance.now();
      await server.request('POST', '/v1/decide/absent', serverKey, { context: {} });
      slowest = Math.max(slowest, performance.now() - sent);
      await setTimeout(5);
    }
    const result = await backtest;
    deepStrictEqual([result.replayed, result.changed], [samples + 1, changed]);
    const title = `Backtest over ${samples.toLocaleString('en')} logged requests`;
    return [
      {
        title,
        unit: 'ms',
        better: 'lower',
        liftgate: { name: 'Liftgate, over HTTP', figure: took, peakBytes: peakBytesOf(server.process.pid) },
        peers: [],
      },
      {
        title: 'The slowest decision meanwhile',
        unit: 'ms',
        better: 'lower',
        liftgate: { name: 'Liftgate', figure: slowest },
        peers: [],
      },
    ];
  } finally {
    await server.remove();
  }
};
