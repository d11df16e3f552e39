import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
import type { Config } from '#evaluator';
import { type Findings, type Logged, Replay } from '../../core/log/backtest.js';
import type { Shape } from '../../core/log/sample.js';

/** After this long the older requests are left out. */
const LONGEST_MS = 30_000;

interface Job {
  dataFolder: string;
  environmentId: number;
  key: string;
  configs: [live: Config, draft: Config];
  /** As `LogStore.dump` leaves them. */
  file: string;
  shapes: string[];
}

export default async function replay({
  dataFolder,
  environmentId,
  key,
  configs,
  file,
  shapes,
}: Job): Promise<Findings> {
  const hasLists = configs.some(({ segments }) => segments.some(({ rule }) => rule === null));
  const lists = hasLists ? (await import('../lists/index.js')).openLists(dataFolder) : undefined;
  const comparison = new Replay(key, configs, (segment, id) => lists!.has(environmentId, segment, id));
  const replayers = shapes.map((shape) => comparison.of(JSON.parse(shape) as Shape));
  const deadline = Date.now() + LONGEST_MS;
  const input = createReadStream(file, { highWaterMark: 2 ** 20 });
  for await (const line of createInterface({ input })) {
    if (Date.now() > deadline) break;
    const [shape, request] = JSON.parse(line) as [number, Logged];
    replayers[shape]!(request);
  }
  input.destroy();
  return comparison.findings();
}
