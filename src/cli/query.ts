import { randomUUID } from 'node:crypto';
import { cellText } from '../core/pipeline/csv.js';
import type { Cell } from '../core/pipeline/table.js';
import { Refusal } from '../core/refusal.js';
import { countOf } from '../core/report/figures.js';
import type { Answer, Explanation, RunningQuery } from '../features/explore/index.js';
import { download } from './download.js';
import { alignColumns } from './print-report.js';
import { printable, printJson, printLines } from './printable.js';
import { call, type RemoteOptions } from './remote.js';
import { readText } from './text-file.js';
import { watch } from './watch-work.js';

export interface QueryOptions extends RemoteOptions {
  limit?: string;
  csv?: string;
  explain?: boolean;
  viewer?: string;
  cache: boolean;
  rollups: boolean;
}

const sources = { cache: 'the cache', rollup: 'a roll-up', raw: 'raw rows' };

function viewerOf({ viewer }: QueryOptions): unknown {
  try {
    return viewer === undefined ? undefined : JSON.parse(viewer);
  } catch (error) {
    throw new Refusal('invalid', 'invalid-option', `--viewer is not JSON: ${(error as Error).message}`);
  }
}

function limitOf({ limit }: QueryOptions): number | undefined {
  if (limit === undefined) return undefined;
  if (/^\d+$/.test(limit)) return Number(limit);
  throw new Refusal('invalid', 'invalid-option', '--limit takes a whole number of rows, such as 50.');
}

function stepLines({ route, reason, sql, parameters }: Explanation['steps'][number]): string[] {
  const bound = parameters.map((parameter, at) => `-- $${at + 1} = ${JSON.stringify(parameter)}`);
  return [`-- ${route}: ${reason}`, ...sql.split('\n'), ...bound, ''];
}

function printAnswer({ columns, rows, truncated, notices, route, tookMs }: Answer): void {
  const cells = (rows as Cell[][]).map((row) => row.map(cellText));
  printLines(alignColumns([columns.map(({ name }) => name), ...cells]).map((line) => line.slice(2)));
  const count = `${countOf(rows.length, 'row')} from ${sources[route]} in ${Math.round(tookMs)} ms.`;
  const more = truncated ? ' There are more: raise --limit, or save them all with --csv.' : '';
  for (const line of [...notices, count + more]) console.error(printable(line));
}

/** Ending the command closes its request, which cancels the query. */
export async function query(given: string, options: QueryOptions): Promise<void> {
  const { cache, rollups, csv, json } = options;
  const pipeline = given === '-' ? readText(given) : given;
  const request = { pipeline, viewer: viewerOf(options), rollups, id: randomUUID() };
  const watched = <Reply>(reply: Promise<Reply>): Promise<Reply> =>
    watch('Querying', reply, async () => {
      const running = await call<RunningQuery[]>(options, 'GET', 'queries/running');
      return running.find(({ id }) => id === request.id)?.fraction;
    });
  const post = <Reply>(path: string): Promise<Reply> =>
    watched(call<Reply>(options, 'POST', path, { ...request, cache, limit: limitOf(options) }));

  if (csv !== undefined) {
    await watched(download(options, 'queries/export', csv, request));
    if (json) printJson({ file: csv });
  } else if (options.explain) {
    const explanation = await post<Explanation>('queries/explain');
    if (json) printJson(explanation);
    else printLines(explanation.steps.flatMap(stepLines).slice(0, -1));
  } else {
    const answer = await post<Answer>('queries');
    if (json) printJson(answer);
    else printAnswer(answer);
  }
}
