import { Command, Option } from 'commander';
import type { AnalyzeOptions } from '../analyze/request.js';

export const analyzeCommand = new Command('analyze')
  .description('analyse a finished experiment from a file, with no server')
  .argument('<file>', 'CSV, TSV, JSON Lines or Parquet, gzipped or not; - reads standard input')
  .requiredOption('--variant <column>', "the column that holds each row's variant")
  .requiredOption('--control <name>', 'the variant that the others are compared with')
  .requiredOption('--metric <columns...>', 'yes/no, true/false and 0/1 columns are proportions, others means')
  .option('--unit <column>', 'combine the rows that share this id (default: each row is a unit)')
  .option('--lower-is-better <columns...>', 'the metrics that should go down')
  .option('--weights <split>', 'the planned split, such as A=90,B=10 (default: equal)')
  .option('--html <file>', 'also write a self-contained report with interval plots')
  .option('--json', 'print the result as JSON')
  .addOption(new Option('--decimal <mark>', 'settles numbers such as 1,234').choices(['point', 'comma']))
  .option('--encoding <name>', 'of a text file that is not UTF-8, such as windows-1252')
  .option('--memory <size>', 'beyond this, work spills to a temporary folder', '4GB')
  .action(async (file: string, options: AnalyzeOptions) => {
    const { analyze } = await import('../analyze/run.js');
    await analyze(file, options);
  });
