import type { ApplyResult } from '../../features/manifests/index.js';
import { printable, printJson } from '../printable.js';
import { call, remoteCommand, type RemoteOptions } from '../remote.js';

export const applyCommand = remoteCommand('apply')
  .description(
    'create and update datasets, metrics, attributes, segments, experiments and decisions from YAML',
  )
  .argument('<path>', 'a YAML file, or a folder of them')
  .option('--dry-run', 'list what would change, and change nothing', false)
  .option(
    '--force',
    'overwrite changes made elsewhere, resume paused experiments and switch decisions back on',
    false,
  )
  .action(async (path: string, options: RemoteOptions & { dryRun: boolean; force: boolean }) => {
    const { withManifest } = await import('../manifest-files.js');
    const result = await withManifest(path, (manifest) =>
      call<ApplyResult>(options, 'POST', `apply?dryRun=${options.dryRun}&force=${options.force}`, manifest),
    );
    if (options.json) return printJson(result);
    for (const { action, kind, key, fields, warnings = [] } of result.changes) {
      console.log(`${action.padEnd(9)} ${kind} ${key}${fields.length > 0 ? ` (${fields.join(', ')})` : ''}`);
      for (const line of warnings.flatMap((warning) => `warning: ${warning}`.split('\n')))
        console.log(`  ${printable(line)}`);
    }
    if (result.changes.length === 0) console.log(`${path} defines nothing.`);
    if (result.dryRun) console.log('This was a dry run: nothing changed.');
  });
