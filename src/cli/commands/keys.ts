import { Command, Option } from 'commander';
import type { KeyView } from '../../features/team/index.js';
import { printable, printJson } from '../printable.js';
import { call, remoteCommand, type RemoteOptions } from '../remote.js';

const create = remoteCommand('create')
  .description('create a key and print it, this once')
  .addOption(
    new Option('--kind <kind>', 'server keys are secret; client keys may ship in apps')
      .choices(['server', 'client'])
      .makeOptionMandatory(),
  )
  .option('--name <name>', 'what it is for')
  .action(async ({ kind, name, ...options }: RemoteOptions & { kind: string; name?: string }) => {
    const created = await call<{ key: string }>(options, 'POST', 'keys', { kind, name });
    if (options.json) printJson(created);
    else console.log(created.key);
  });

const list = remoteCommand('list')
  .description('list keys, without their secrets')
  .action(async (options: RemoteOptions) => {
    const keys = await call<KeyView[]>(options, 'GET', 'keys');
    if (options.json) return printJson(keys);
    for (const { id, hint, name } of keys) console.log(`${id}  ${hint}...  ${printable(name)}`);
  });

const revoke = remoteCommand('revoke')
  .description('make a key stop working at once')
  .argument('<id>', 'from "liftgate keys list"')
  .action(async (id: string, options: RemoteOptions) => {
    await call(options, 'DELETE', `keys/${encodeURIComponent(id)}`);
    if (options.json) printJson({ revoked: id });
    else console.log(`Revoked ${id}.`);
  });

export const keysCommand = new Command('keys')
  .description('manage server and client keys')
  .addCommand(create)
  .addCommand(list)
  .addCommand(revoke);
