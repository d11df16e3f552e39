import { Option } from 'commander';
import type { QueryOptions } from '../query.js';
import { remoteCommand } from '../remote.js';

export const queryCommand = remoteCommand('query')
  .description("print a pipeline's rows, up to date with every acknowledged event")
  .argument('<pipeline>', "such as 'from events | by event measure count()', or - for standard input")
  .option('--limit <rows>', 'the most rows to print (default: 1000)')
  .addOption(new Option('--csv <file>', 'save all the rows instead').conflicts(['limit', 'explain']))
  .option('--explain', 'print the route, the reason and the SQL instead')
  .option('--viewer <json>', 'answer as for a viewer, such as \'{"attributes":{"region":"north"}}\'')
  .option('--no-cache', 'neither read nor fill the result cache')
  .option('--no-rollups', 'read only raw rows')
  .action(async (pipeline: string, options: QueryOptions) => {
    await (await import('../query.js')).query(pipeline, options);
  });
