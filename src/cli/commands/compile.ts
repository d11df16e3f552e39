import { Command } from 'commander';
import { printJson } from '../remote.js';

export const compileCommand = new Command('compile')
  .description('turn YAML into what /v1/config serves, with no server')
  .argument('<path>', 'a YAML file, or a folder of them')
  .option('--json', 'print JSON, as it always does')
  .action(async (path: string) => {
    const { withManifest } = await import('../manifest-files.js');
    const { compileManifest } = await import('../../core/experiment/compile.js');
    printJson(await withManifest(path, compileManifest));
  });
