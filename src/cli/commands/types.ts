import { printJson } from '../printable.js';
import { remoteCommand } from '../remote.js';
import type { TypesOptions } from '../types-file.js';

export const typesCommand = remoteCommand('types')
  .description("write TypeScript types for the SDK, from the server's keys and values or from YAML")
  .argument('[path]', 'a YAML file, or a folder of them, to read with no server')
  .option('--out <file>', 'the file to write, such as src/liftgate-keys.d.ts; by default they are printed')
  .option('--check', 'write nothing, and fail if the file of --out is out of date')
  .action(async (path: string | undefined, options: TypesOptions) => {
    const { readTypings, deliver } = await import('../types-file.js');
    const typings = await readTypings(path, options);
    deliver(typings, options);
    if (options.json) printJson({ keys: typings });
  });
