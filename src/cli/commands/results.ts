import { countOf, formatPercent } from '../../core/report/figures.js';
import type { Result } from '../../features/results/index.js';
import type { ListedBrief } from '../../features/steering/index.js';
import { briefLines } from '../print-briefs.js';
import { printJson, printLines } from '../printable.js';
import { call, remoteCommand, type RemoteOptions } from '../remote.js';
import { watchWork } from '../watch-work.js';

export const resultsCommand = remoteCommand('results')
  .description("print an experiment's results, up to date with every acknowledged event")
  .argument('[experiment]', "the experiment's key; without it, the latest computed answer of each")
  .option('--run <number>', 'an earlier run (default: the latest)')
  .action(async (key: string | undefined, options: RemoteOptions & { run?: string }) => {
    if (key === undefined) {
      const briefs = await call<ListedBrief[]>(options, 'GET', 'results');
      return options.json
        ? printJson(briefs)
        : printLines(briefs.length > 0 ? briefs.flatMap(briefLines) : ['No experiment has started.']);
    }
    const query = options.run === undefined ? '' : `?run=${encodeURIComponent(options.run)}`;
    const results = await watchWork(
      options,
      key,
      call<Result>(options, 'GET', `experiments/${encodeURIComponent(key)}/results${query}`),
    );
    if (options.json) return printJson(results);
    const { renderReport } = await import('../print-report.js');
    console.log(renderReport(results, notesOf(results)));
  });

function notesOf({ run, asOf, progress, finalLook, later, shipped }: Result): string[] {
  const ended = run.endedAt === null ? '' : ` to ${run.endedAt}`;
  return [
    `Run ${run.number}, from ${run.startedAt}${ended}. Data as of ${asOf}.`,
    finalLook.state === 'pending' && `${formatPercent(progress.fraction ?? 0)} of the way to the final look.`,
    progress.daysLeft && `That is about ${countOf(progress.daysLeft, 'day')} away.`,
    ...(run.harms ?? []).map(({ at, reason }) => `It paused itself at ${at}: ${reason}`),
    shipped &&
      `${shipped.by} shipped ${shipped.variant}${shipped.warning ? ', which was not recommended' : ''}. These results are frozen.`,
    ...(shipped?.conclusion?.split(/\r?\n/) ?? []),
    finalLook.state === 'taken' && `The final look was taken at ${finalLook.at}.`,
    later && `There is newer data, ${countOf(progress.units, 'unit')} in all: see "later" in --json.`,
  ].filter((note) => typeof note === 'string');
}
