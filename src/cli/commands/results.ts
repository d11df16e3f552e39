import { Option } from 'commander';
import { remoteCommand } from '../remote.js';
import type { ResultsOptions } from '../results/run.js';

const alternatives = ['by', 'csv', 'html', 'dimensions', 'days', 'interactions', 'sql', 'units'];

/** An option that prints something in place of the result. */
function instead(flags: string, description: string): Option {
  const option = new Option(flags, description);
  return option.conflicts(alternatives.filter((name) => name !== option.name()));
}

export const resultsCommand = remoteCommand('results')
  .description("print an experiment's results, up to date with every acknowledged event")
  .argument('[experiment]', "the experiment's key; without it, the latest computed answer of each")
  .option('--run <number>', 'an earlier run (default: the latest)')
  .option('--by <attribute>', 'also break the result down by an attribute at first exposure')
  .option('--csv <file>', 'also save its figures')
  .option('--html <file>', 'also save it as a self-contained page')
  .addOption(instead('--dimensions', 'list the attributes on offer for --by'))
  .addOption(instead('--days', "print a metric's lift by days since exposure"))
  .addOption(instead('--interactions', "test whether a metric's effect depends on other experiments"))
  .option('--metric <key>', 'for --days and --interactions (default: the first)')
  .addOption(instead('--sql', 'print the query behind the result'))
  .addOption(instead('--units <file>', 'save a row for each unit, and print the command that analyses them'))
  .action(async (key: string | undefined, options: ResultsOptions) => {
    const { showBriefs, showResults } = await import('../results/run.js');
    await (key === undefined ? showBriefs(options) : showResults(key, options));
  });
