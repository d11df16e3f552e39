import { parseArgs } from 'node:util';
import { Settings } from '../../src/infra/config/settings.js';
import { Warehouse } from '../../src/infra/warehouse/warehouse.js';
import type { Figures } from '../figures.js';
import { median, peakBytesOf } from '../harness.js';
import { casesOf } from './cases.js';
import { MEMORY, SIZES } from './data.js';

export interface Baseline {
  /** The first case, in a process that has read nothing yet. It is that case's only round if one is asked for. */
  cold: number;
  /** The median milliseconds of each case. */
  cases: { time: number; answer: Figures[] }[];
  peakBytes?: number;
}

const [folder, units, repeats] = parseArgs({ allowPositionals: true }).positionals;
// At the largest size it runs out of memory under Liftgate's limit.
const memory = Number(units) > SIZES.usual ? { LIFTGATE_WAREHOUSE_MEMORY: '16GB' } : MEMORY;
const warehouse = await Warehouse.open(new Settings({ LIFTGATE_DATA: folder, ...memory }));

async function timed(sql: string): Promise<{ time: number; answer: Figures[] }> {
  const start = performance.now();
  const rows = await warehouse.read<Figures>(sql);
  return { time: performance.now() - start, answer: rows.map(({ units, means }) => ({ units, means })) };
}

const queries = casesOf(Number(units)).map(({ key, peer }) => peer(key));
const opening = await timed(queries[0]!);
const baseline: Baseline = { cold: opening.time, cases: [] };
for (const sql of queries) {
  const rounds = repeats === '1' && sql === queries[0] ? [opening] : [];
  while (rounds.length < Number(repeats)) rounds.push(await timed(sql));
  baseline.cases.push({ time: median(rounds.map(({ time }) => time)), answer: rounds[0]!.answer });
}
baseline.peakBytes = peakBytesOf(process.pid);
await warehouse.close();
console.log(JSON.stringify(baseline));
