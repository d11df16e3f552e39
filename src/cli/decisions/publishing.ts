import type {
  DecisionView,
  DraftView,
  ListedDecision,
  ListedVersion,
  VersionView,
} from '../../features/decisions/index.js';
import { printable, printJson } from '../printable.js';
import { call, remoteCommand, type RemoteOptions } from '../remote.js';
import { onDecision, pathOf, printDecision, printReceived, stateOf } from './decision-command.js';
import { printDifferences } from './print-differences.js';

const list = remoteCommand('list')
  .description('list decisions')
  .action(async (options: RemoteOptions) => {
    const decisions = await call<ListedDecision[]>(options, 'GET', 'decisions');
    if (options.json) return printJson(decisions);
    for (const decision of decisions) console.log(`${decision.key}: ${stateOf(decision)}`);
  });

const show = onDecision('show', 'show its state and its drafts').action(
  async (key: string, options: RemoteOptions) => {
    printDecision(await call(options, 'GET', pathOf(key)), options);
  },
);

const switches = (['off', 'on'] as const).map((position) =>
  onDecision(position, `switch it ${position}`).action(async (key: string, options: RemoteOptions) => {
    printDecision(await call(options, 'PUT', pathOf(key, 'switch'), { enabled: position === 'on' }), options);
  }),
);

const history = onDecision('history', 'list its versions, or show what one changed')
  .argument('[version]')
  .action(async (key: string, version: string | undefined, options: RemoteOptions) => {
    if (version) {
      const view = await call<VersionView>(options, 'GET', pathOf(key, 'versions', version));
      return options.json ? printJson(view) : printDifferences(view.differences);
    }
    const versions = await call<ListedVersion[]>(options, 'GET', pathOf(key, 'versions'));
    if (options.json) return printJson(versions);
    for (const { version, at, author, note, fields } of versions) {
      console.log(printable(`${version}  ${at}  ${author}  ${note ?? fields.join(', ')}`));
    }
  });

const diff = onDecision('diff', 'show how a draft differs from what is live')
  .argument('<draft>', 'its id')
  .action(async (key: string, id: string, options: RemoteOptions) => {
    const draft = await call<DraftView>(options, 'GET', pathOf(key, 'drafts', id));
    return options.json ? printJson(draft) : printDifferences(draft.differences);
  });

const publish = onDecision('publish', 'publish a draft')
  .argument('<draft>', 'its id')
  .option('--at <time>', 'later, such as 2030-03-01T09:00:00+01:00')
  .option('--overrule', 'keep the draft where a newer version changed the same field')
  .action(
    async (
      key: string,
      id: string,
      { at, overrule, ...options }: RemoteOptions & { at?: string; overrule?: boolean },
    ) => {
      if (overrule) await call(options, 'PATCH', pathOf(key, 'drafts', id), { overrule });
      printDecision(await call(options, 'POST', pathOf(key, 'drafts', id, 'publish'), { at }), options);
    },
  );

const withdrawals = [
  { name: 'discard', description: 'delete a draft', steps: [] },
  { name: 'unschedule', description: "cancel a draft's scheduled publishing", steps: ['schedule'] },
].map(({ name, description, steps }) =>
  onDecision(name, description)
    .argument('<draft>', 'its id')
    .action(async (key: string, id: string, options: RemoteOptions) => {
      await call(options, 'DELETE', pathOf(key, 'drafts', id, ...steps));
      printDecision(await call(options, 'GET', pathOf(key)), options);
    }),
);

const rollback = onDecision('rollback', "publish an earlier version's content again")
  .argument('<version>')
  .action(async (key: string, version: string, options: RemoteOptions) => {
    printDecision(await call(options, 'POST', pathOf(key, 'rollback'), { to: Number(version) }), options);
  });

const promote = onDecision('promote', 'copy the live version from --env to another environment, as a draft')
  .requiredOption('--to <environment>')
  .option('--publish', 'publish it there at once')
  .action(async (key: string, { to, ...options }: RemoteOptions & { to: string; publish?: boolean }) => {
    const promoted = await call<DecisionView>(options, 'POST', pathOf(key, 'promote'), {
      to,
      publish: options.publish,
    });
    await printReceived(promoted, { ...options, env: to });
  });

export const publishingCommands = [
  list,
  show,
  diff,
  publish,
  ...withdrawals,
  ...switches,
  history,
  rollback,
  promote,
];
