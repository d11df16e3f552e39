import { printJson } from '../printable.js';
import { call, remoteCommand, type RemoteOptions } from '../remote.js';

export const exportCommand = remoteCommand('export')
  .description('print the configuration as YAML that apply takes')
  .action(async (options: RemoteOptions) => {
    const manifest = await call(options, 'GET', 'export');
    if (options.json) return printJson(manifest);
    const { stringify } = await import('yaml');
    process.stdout.write(stringify(manifest));
  });
