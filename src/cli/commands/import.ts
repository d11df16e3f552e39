import { Option } from 'commander';
import type { ImportOptions } from '../import-file.js';
import { remoteCommand } from '../remote.js';

export const importCommand = remoteCommand('import')
  .description("merge a file into the profiles, or make it a segment's list or a table")
  .argument('<file>', 'CSV, TSV, JSON Lines or Parquet, gzipped or not; - reads standard input')
  .option('--profiles', 'each row sets attributes of one profile')
  .addOption(
    new Option('--segment <key>', 'the ids replace the list of this uploaded segment').conflicts([
      'profiles',
      'unit',
      'text',
      'decimal',
    ]),
  )
  .addOption(
    new Option(
      '--table <name>',
      'the rows replace those of this table, which queries can read and join',
    ).conflicts(['profiles', 'segment', 'unit', 'id']),
  )
  .addOption(new Option('--append', 'add the rows to the table instead').conflicts(['profiles', 'segment']))
  .option('--unit <name>', 'whose profiles they are (default: userId)')
  .option('--id <column>', 'the column of ids (default: the one named as the unit, or id)')
  .option('--text <columns...>', 'keep these columns as text, whatever they look like')
  .addOption(new Option('--decimal <mark>', 'settles numbers such as 1,234').choices(['point', 'comma']))
  .option('--encoding <name>', 'of a text file that is not UTF-8, such as windows-1252')
  .action(async (file: string, options: ImportOptions) => {
    const { importFile } = await import('../import-file.js');
    await importFile(file, options);
  });
