import { countOf, formatPercent } from '../../core/report/figures.js';
import type { Result } from '../../features/results/index.js';
import { printJson } from '../printable.js';
import { call, remoteCommand, type RemoteOptions } from '../remote.js';

export const resultsCommand = remoteCommand('results')
  .description("print an experiment's results, up to date with every acknowledged event")
  .argument('<experiment>', "the experiment's key")
  .option('--run <number>', 'an earlier run (default: the latest)')
  .action(async (key: string, options: RemoteOptions & { run?: string }) => {
    const query = options.run === undefined ? '' : `?run=${encodeURIComponent(options.run)}`;
    const results = await call<Result>(
      options,
      'GET',
      `experiments/${encodeURIComponent(key)}/results${query}`,
    );
    if (options.json) return printJson(results);
    const { renderReport } = await import('../print-report.js');
    console.log(renderReport(results, notesOf(results)));
  });

function notesOf({ run, asOf, progress, finalLook, later }: Result): string[] {
  const ended = run.endedAt === null ? '' : ` to ${run.endedAt}`;
  return [
    `Run ${run.number}, from ${run.startedAt}${ended}. Data as of ${asOf}.`,
    finalLook.state === 'pending' && `${formatPercent(progress.fraction ?? 0)} of the way to the final look.`,
    finalLook.state === 'taken' && `The final look was taken at ${finalLook.at}.`,
    later && `There is newer data, ${countOf(progress.units, 'unit')} in all: see "later" in --json.`,
  ].filter((note) => typeof note === 'string');
}
