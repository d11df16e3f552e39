import { Command, InvalidArgumentError, Option } from 'commander';
import { Refusal } from '../../core/refusal.js';
import type { CreatedLink, LinkView } from '../../features/boards/index.js';
import { printJson, printLines } from '../printable.js';
import { call, remoteCommand, type RemoteOptions, serverUrl } from '../remote.js';

interface Options extends RemoteOptions {
  name: string;
  board?: string;
  tile?: string;
  experiment?: string;
  viewer?: unknown;
  signed?: boolean;
  expires?: string;
}

function json(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new InvalidArgumentError('Give JSON, such as {"attributes": {"region": "north"}}.');
  }
}

function targetOf({ board, tile, experiment }: Options): LinkView['target'] {
  if (experiment) return { kind: 'experiment', experiment };
  if (!board)
    throw new Refusal('invalid', 'target-missing', 'Say what to share, with --board or --experiment.');
  return tile === undefined ? { kind: 'board', board } : { kind: 'tile', board, tile };
}

const create = remoteCommand('create')
  .description('create a link and print its address, this once')
  .requiredOption('--name <name>', 'whom it is for')
  .option('--board <key>', 'share this board')
  .option('--tile <key>', 'share only this tile of it')
  .addOption(new Option('--experiment <key>', "share this experiment's results").conflicts(['board', 'tile']))
  .option('--viewer <json>', 'its attributes, filters and masked fields', json)
  .option('--signed', 'open only with a signed token, and print the id to sign')
  .option('--expires <time>', 'such as 2030-01-31T00:00:00Z')
  .action(async (options: Options) => {
    const { name, viewer, signed, expires: expiresAt } = options;
    const link = await call<CreatedLink>(options, 'POST', 'links', {
      name,
      target: targetOf(options),
      viewer,
      signed,
      expiresAt,
    });
    const url = link.token && `${serverUrl()}/embed#${link.token}`;
    if (options.json) printJson({ ...link, url });
    else console.log(url ?? link.id);
  });

const list = remoteCommand('list')
  .description('list links, without their secrets')
  .action(async (options: RemoteOptions) => {
    const links = await call<LinkView[]>(options, 'GET', 'links');
    if (options.json) printJson(links);
    else
      printLines(links.map(({ id, target, name }) => `${id}  ${Object.values(target).join(' ')}  ${name}`));
  });

const revoke = remoteCommand('revoke')
  .description('make a link stop working at once')
  .argument('<id>', 'from "liftgate links list"')
  .action(async (id: string, options: RemoteOptions) => {
    await call(options, 'DELETE', `links/${encodeURIComponent(id)}`);
    if (options.json) printJson({ revoked: id });
    else console.log(`Revoked ${id}.`);
  });

export const linksCommand = new Command('links')
  .description("share a board, a tile or an experiment's results")
  .addCommand(create)
  .addCommand(list)
  .addCommand(revoke);
