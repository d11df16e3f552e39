import { Command } from 'commander';
import { printJson } from '../printable.js';

export const compileCommand = new Command('compile')
  .description('turn YAML into what /v1/config serves, with no server')
  .argument('<path>', 'a YAML file, or a folder of them')
  .option('--json', 'print JSON, as it always does')
  .option('--time-zone <name>', "the project's, for dates in rules", 'UTC')
  .action(async (path: string, options: { timeZone: string }) => {
    const { withManifest } = await import('../manifest-files.js');
    const { compileManifest } = await import('../../core/manifest/compile.js');
    printJson(await withManifest(path, (manifest) => compileManifest(manifest, options.timeZone)));
  });
