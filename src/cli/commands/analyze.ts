import { Command, Option } from 'commander';
import type { Mode } from '../../core/stats/regime.js';
import type { AnalyzeOptions } from '../analyze/options.js';

const regimes: readonly Mode[] = ['fixed', 'sequential', 'hybrid_running', 'hybrid_final'];

export const analyzeCommand = new Command('analyze')
  .description('analyse an experiment from a file, with no server')
  .argument('<file>', 'CSV, TSV, JSON Lines or Parquet, gzipped or not; - reads standard input')
  .requiredOption('--variant <column>', "the column that holds each row's variant")
  .requiredOption('--control <name>', 'the variant that the others are compared with')
  .option(
    '--metric <metrics...>',
    'the goals: yes/no, true/false and 0/1 columns are proportions, others means',
  )
  .option(
    '--guardrail <metrics...>',
    'metrics that must not get worse, or as errors=2% not by more than a margin',
  )
  .option('--exploratory <metrics...>', 'metrics that decide nothing')
  .option('--lower-is-better <metrics...>', 'the metrics that should go down')
  .option('--unit <column>', 'combine the rows that share this id (default: each row is a unit)')
  .option(
    '--covariate <columns...>',
    'reduce variance with what was known before; METRIC=COLUMN is for one metric',
  )
  .option('--category <columns...>', 'covariates whose numbers are codes')
  .option('--by <column>', 'also break the results down by this column')
  .option('--ratio <definitions...>', 'define a ratio of two sums, as in order_value=revenue/orders')
  .option('--quantile <definitions...>', "define a quantile of the units' values, as in slow=load_ms:95")
  .option('--event-quantile <definitions...>', "define a quantile of the rows' values, with --unit")
  .option(
    '--cap <metric=percentile...>',
    'lower the largest values to this percentile of those that are not 0',
  )
  .option('--mean <metrics...>', 'treat a 0/1 column as a mean, so that rows add up')
  .option('--requires <metric=column...>', 'leave the units whose column is empty out of the metric')
  .option(
    '--weights <split>',
    'the planned split, such as A=90,B=10 (default: equal), or PERIOD:A=90,B=10 for each period',
    (split: string, earlier: string[] = []) => [...earlier, split],
  )
  .option('--period <column>', 'compare within each period, where the weights changed')
  .addOption(
    new Option('--regime <mode>', 'how often the data is looked at').choices(regimes).default('fixed'),
  )
  .option('--planned-units <number>', 'the size at which a sequential regime is most sensitive')
  .option('--html <file>', 'also write a self-contained report with interval plots')
  .option('--csv <file>', 'also write the figures for a spreadsheet')
  .option('--json', 'print the result as JSON')
  .addOption(new Option('--decimal <mark>', 'settles numbers such as 1,234').choices(['point', 'comma']))
  .option('--encoding <name>', 'of a text file that is not UTF-8, such as windows-1252')
  .option('--memory <size>', 'beyond this, work spills to a temporary folder', '4GB')
  .action(async (file: string, options: AnalyzeOptions) => {
    const { analyze } = await import('../analyze/run.js');
    await analyze(file, options);
  });
