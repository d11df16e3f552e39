import { extname } from 'node:path';
import { Option } from 'commander';
import { Refusal } from '../../core/refusal.js';
import type { Converted, Csv, DecisionView, ListedDecision } from '../../features/decisions/index.js';
import { printJson } from '../printable.js';
import { call, type RemoteOptions } from '../remote.js';
import { readText } from '../text-file.js';
import { onDecision, pathOf, printReceived } from './decision-command.js';

type ImportOptions = RemoteOptions & { hit?: string; type?: string; publish?: boolean; note?: string };

const formats: Partial<Record<string, string>> = {
  '.csv': 'csv',
  '.tsv': 'csv',
  '.json': 'json-rules-engine',
};

async function contentOf(file: string, options: ImportOptions, hit: string | undefined): Promise<Converted> {
  const text = readText(file);
  const format = formats[extname(file).toLowerCase()];
  return format ? call(options, 'POST', 'rule-files/read', { format, text, hit }) : { rules: text };
}

const importCommand = onDecision(
  'import',
  'make a draft from a .rules file, a .csv table or json-rules-engine .json',
)
  .argument('<file>')
  .addOption(
    new Option('--hit <policy>', "a table's hit policy; by default the live one, or first").choices([
      'first',
      'unique',
      'collect',
    ]),
  )
  .addOption(
    new Option('--type <type>', 'what it answers, if that changes').choices([
      'boolean',
      'number',
      'text',
      'json',
    ]),
  )
  .option('--note <text>', 'why it changes')
  .option('--publish', 'publish it at once')
  .action(async (key: string, file: string, options: ImportOptions) => {
    const { publish, type, note } = options;
    const exists = (await call<ListedDecision[]>(options, 'GET', 'decisions')).some(
      (decision) => decision.key === key,
    );
    const live = exists ? (await call<DecisionView>(options, 'GET', pathOf(key))).live : null;
    const edit = { ...(await contentOf(file, options, options.hit ?? live?.table?.hit)), type, note };
    if (!exists) await call(options, 'POST', 'decisions', { key, publish, ...edit });
    else if (publish) await call(options, 'PATCH', pathOf(key), edit);
    else await call(options, 'POST', pathOf(key, 'drafts'), edit);
    await printReceived(await call(options, 'GET', pathOf(key)), options);
  });

const exportCommand = onDecision('export', 'print the live rules, or the live table as CSV').action(
  async (key: string, options: RemoteOptions) => {
    const { live } = await call<DecisionView>(options, 'GET', pathOf(key));
    if (!live) throw new Refusal('conflict', 'not-published', `"${key}" was never published.`);
    if (options.json) return printJson(live);
    process.stdout.write(
      live.table ? (await call<Csv>(options, 'POST', 'rule-files/csv', live.table)).csv : live.rules!,
    );
  },
);

export const fileCommands = [importCommand, exportCommand];
