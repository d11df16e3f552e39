import { call, printJson, remoteCommand, type RemoteOptions } from '../remote.js';

export const exportCommand = remoteCommand('export')
  .description('print metrics and experiments as YAML that apply takes')
  .action(async (options: RemoteOptions) => {
    const manifest = await call(options, 'GET', 'export');
    if (options.json) return printJson(manifest);
    const { stringify } = await import('yaml');
    process.stdout.write(stringify(manifest));
  });
