import type { Report } from '../../core/report/schema.js';
import { call, printJson, remoteCommand, type RemoteOptions } from '../remote.js';

export const resultsCommand = remoteCommand('results')
  .description("print an experiment's results, up to date with every acknowledged event")
  .argument('<experiment>', "the experiment's key")
  .option('--run <number>', 'an earlier run (default: the latest)')
  .action(async (key: string, options: RemoteOptions & { run?: string }) => {
    const query = options.run === undefined ? '' : `?run=${encodeURIComponent(options.run)}`;
    const results = await call<Report>(
      options,
      'GET',
      `experiments/${encodeURIComponent(key)}/results${query}`,
    );
    if (options.json) return printJson(results);
    const { renderReport } = await import('../print-report.js');
    console.log(renderReport(results));
  });
