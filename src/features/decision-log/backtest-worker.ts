import type { Config } from '#evaluator';
import { type Findings, type Logged, Replay } from '../../core/log/backtest.js';
import type { Shape } from '../../core/log/sample.js';
import type { Chunk } from './log-store.js';

/** After this long the older requests are left out. */
const LONGEST_MS = 30_000;

interface Job {
  dataFolder: string;
  environmentId: number;
  key: string;
  configs: [live: Config, draft: Config];
  chunks: Chunk[];
}

export default async function replay({ dataFolder, environmentId, key, configs, chunks }: Job): Promise<Findings> {
  const hasLists = configs.some(({ segments }) => segments.some(({ rule }) => rule === null));
  const lists = hasLists ? (await import('../lists/index.js')).openLists(dataFolder) : undefined;
  const comparison = new Replay(key, configs, (segment, id) => lists!.has(environmentId, segment, id));
  const deadline = Date.now() + LONGEST_MS;
  for (const { shape, lines } of chunks) {
    const answer = comparison.of(JSON.parse(shape) as Shape);
    for (const line of new TextDecoder().decode(lines).split('\n').reverse()) {
      if (Date.now() > deadline) return comparison.findings();
      answer(JSON.parse(line) as Logged);
    }
  }
  return comparison.findings();
}
