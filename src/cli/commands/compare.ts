import { Command } from 'commander';
import type { CompareOptions } from '../compare.js';

export const compareCommand = new Command('compare')
  .description('analyse a finished experiment from its totals, with no server')
  .argument(
    '<variants...>',
    'the control first, each as [NAME=]CONVERSIONS/UNITS or [NAME=]MEAN+-DEVIATION/UNITS',
  )
  .option('--metric <name>', 'what to call the metric')
  .option('--lower-is-better', 'the metric should go down')
  .option('--weights <split>', 'the planned split, such as A=90,B=10 (default: equal)')
  .option('--json', 'print the result as JSON')
  .addHelpText(
    'after',
    '\nExamples:\n  liftgate compare 950/1000 980/1000\n  liftgate compare old=10.2+-4.1/800 new=10.9+-4.3/810',
  )
  .action(async (variants: string[], options: CompareOptions) => {
    const { compare } = await import('../compare.js');
    compare(variants, options);
  });
