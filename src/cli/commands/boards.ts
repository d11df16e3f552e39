import { Command } from 'commander';
import { Refusal } from '../../core/refusal.js';
import type { BoardView } from '../../features/boards/index.js';
import { printJson, printLines } from '../printable.js';
import { call, remoteCommand, type RemoteOptions } from '../remote.js';

const pathOf = (key: string): string => `boards/${encodeURIComponent(key)}`;

const list = remoteCommand('list')
  .description('list boards')
  .action(async (options: RemoteOptions) => {
    const boards = await call<BoardView[]>(options, 'GET', 'boards');
    if (options.json) printJson(boards);
    else printLines(boards.map(({ key, name }) => `${key}  ${name}`));
  });

const get = remoteCommand('get')
  .description('print a board as YAML that save takes')
  .argument('<key>')
  .action(async (key: string, options: RemoteOptions) => {
    const board = await call<BoardView>(options, 'GET', pathOf(key));
    if (options.json) return printJson(board);
    const { stringify } = await import('yaml');
    process.stdout.write(stringify({ ...board, version: undefined }));
  });

const save = remoteCommand('save')
  .description('create or replace a board')
  .argument('<file>', 'YAML or JSON')
  .action(async (file: string, options: RemoteOptions) => {
    const { withDocument } = await import('../manifest-files.js');
    const { boardSchema, versionSchema } = await import('../../core/board/definition.js');
    const schema = boardSchema.extend({ version: versionSchema });
    const saved = await withDocument(file, schema, ({ key, version, ...board }) => {
      return call<BoardView>(options, 'POST', 'boards', { key, ...board }).catch((error: unknown) => {
        if (!(error instanceof Refusal) || error.code !== 'key-taken') throw error;
        return call<BoardView>(options, 'PUT', pathOf(key), { ...board, version });
      });
    });
    if (options.json) printJson(saved);
    else console.log(`Saved ${saved.key} as version ${saved.version}.`);
  });

const remove = remoteCommand('delete')
  .description('delete a board with its links and subscriptions')
  .argument('<key>')
  .action(async (key: string, options: RemoteOptions) => {
    await call(options, 'DELETE', pathOf(key));
    if (options.json) printJson({ deleted: key });
    else console.log(`Deleted ${key}.`);
  });

export const boardsCommand = new Command('boards')
  .description('keep boards in files')
  .addCommand(list)
  .addCommand(get)
  .addCommand(save)
  .addCommand(remove);
