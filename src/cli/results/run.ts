import { notesOf } from '../../core/export/notes.js';
import { Refusal } from '../../core/refusal.js';
import type { Days, Interactions, Result, RunBreakdown, Workings } from '../../features/results/index.js';
import type { ListedBrief } from '../../features/steering/index.js';
import { download } from '../download.js';
import { briefLines } from '../print-briefs.js';
import { renderReport } from '../print-report.js';
import { printJson, printLines } from '../printable.js';
import { call, type RemoteOptions } from '../remote.js';
import { watchWork } from '../watch-work.js';
import { renderDays, renderInteractions } from './print.js';

export interface ResultsOptions extends RemoteOptions {
  run?: string;
  by?: string;
  metric?: string;
  dimensions?: boolean;
  days?: boolean;
  interactions?: boolean;
  sql?: boolean;
  csv?: string;
  html?: string;
  units?: string;
}

export async function showBriefs(options: ResultsOptions): Promise<void> {
  const stray = Object.keys(options).find((name) => !['project', 'env', 'json'].includes(name));
  if (stray) throw new Refusal('invalid', 'invalid-option', `--${stray} needs an experiment. Give its key.`);
  const briefs = await call<ListedBrief[]>(options, 'GET', 'results');
  if (options.json) return printJson(briefs);
  printLines(briefs.length > 0 ? briefs.flatMap(briefLines) : ['No experiment has started.']);
}

export async function showResults(key: string, options: ResultsOptions): Promise<void> {
  const { run, by, metric, units } = options;
  if (metric !== undefined && !options.days && !options.interactions)
    throw new Refusal('invalid', 'invalid-option', '--metric needs --days or --interactions.');
  const path = (route: string, more: Record<string, string | undefined> = {}): string => {
    const given = Object.entries({ run, ...more }).filter(
      (entry): entry is [string, string] => entry[1] !== undefined,
    );
    return `experiments/${encodeURIComponent(key)}/${route}?${new URLSearchParams(given).toString()}`;
  };
  const get = <Answer>(...route: Parameters<typeof path>): Promise<Answer> =>
    call(options, 'GET', path(...route));
  const show = <Answer>(answer: Answer, text: (answer: Answer) => string): void =>
    options.json ? printJson(answer) : printLines(text(answer).split('\n'));

  if (options.dimensions)
    return show(
      await get<string[]>('dimensions'),
      (names) => names.join('\n') || 'The exposures carry no attribute.',
    );
  if (options.days) return show(await get<Days>('days', { metric }), renderDays);
  if (options.interactions)
    return show(await get<Interactions>('interactions', { metric }), renderInteractions);
  if (options.sql) return show(await get<Workings>('workings'), ({ sql }) => sql);

  for (const format of ['csv', 'html'] as const) {
    const file = options[format];
    if (file !== undefined) await download(options, path(`results.${format}`, { by }), file);
  }
  if (units !== undefined) {
    await download(options, path('units.csv'), units);
    const { file, command } = await get<Workings>('workings');
    return show(
      { file: units, command: command?.replace(file, () => shellPath(units)) ?? null },
      ({ command }) => command ?? '',
    );
  }
  const result = await watchWork(options, key, get<Result>('results'));
  const breakdown = by === undefined ? undefined : await get<RunBreakdown>('breakdown', { by });
  show({ ...result, breakdown }, () => renderReport(result, notesOf(result), breakdown && [breakdown]));
}

function shellPath(path: string): string {
  const safe = path.startsWith('-') ? `./${path}` : path;
  return /^[\w./-]+$/.test(safe) ? safe : `'${safe.replaceAll("'", `'\\''`)}'`;
}
