import { Refusal } from '../../core/refusal.js';
import type { Result } from '../../features/results/index.js';
import { printJson, printLines } from '../printable.js';
import { call, remoteCommand, type RemoteOptions } from '../remote.js';
import { watchWork } from '../watch-work.js';

interface Options extends RemoteOptions {
  conclusion?: string;
  force: boolean;
}

export const shipCommand = remoteCommand('ship')
  .description('stop an experiment, give everyone one variant and freeze the results')
  .argument('<experiment>', "the experiment's key")
  .argument('<variant>', 'what everyone gets from now on')
  .option('--conclusion <text>', 'what was learnt, kept with the results')
  .option('--force', 'ship it although the results recommend otherwise', false)
  .action(async (key: string, variant: string, { conclusion, force, ...options }: Options) => {
    const path = `experiments/${encodeURIComponent(key)}/ship`;
    const result = await watchWork(
      options,
      key,
      call<Result>(options, 'POST', path, { variant, conclusion, force }),
    ).catch((error: unknown) => {
      if (!(error instanceof Refusal) || error.code !== 'not-recommended') throw error;
      throw new Refusal(
        'conflict',
        error.code,
        `${error.message}\nNothing has changed. To ship it anyway, add --force.`,
      );
    });
    if (options.json) return printJson(result);
    printLines([
      `Everyone now gets ${variant}, and the results of run ${result.run.number} are frozen.`,
      result.shipped?.warning ? `Warning: ${result.shipped.warning}` : result.summary,
    ]);
  });
