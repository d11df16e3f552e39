import { Command } from 'commander';
import { printJson, printLines } from '../printable.js';
import type { EvalOptions } from '../rules/evaluate-file.js';

export const evalCommand = new Command('eval')
  .description('answer one context from a file of rules and say why, with no server')
  .argument('<file>', 'a .rules file, whose name is the key')
  .option('--context <json>', 'the attributes of the request', '{}')
  .option('--profile <json>', 'what the rules read as profile.*', '{}')
  .option('--config <file>', 'the output of "liftgate compile", for what the rules use')
  .option('--segments <json>', 'whether the unit is in each, as in {"verified": true}')
  .option('--experiments <json>', 'its variant in each, or null, as in {"loan-copy": "bold"}')
  .option('--unit <attribute>', 'the attribute that holds the id (default: userId)')
  .option('--time-zone <zone>', 'for times that have no offset', 'UTC')
  .option('--now <time>', 'what now() gives, as in 2026-03-01T09:30:00Z')
  .option('--json', 'print { value, variant, reason, trace }')
  .action(async (file: string, options: EvalOptions & { json?: boolean }) => {
    const { evaluateFile } = await import('../rules/evaluate-file.js');
    const { outcome, lines } = evaluateFile(file, options);
    const { value, variant, reason, code } = outcome.answer;
    if (options.json) printJson({ value, variant, reason, code, trace: outcome.trace });
    else printLines(lines);
  });
