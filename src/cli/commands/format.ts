import { Command } from 'commander';
import { Refusal } from '../../core/refusal.js';
import { printJson, printLines } from '../printable.js';

export const formatCommand = new Command('format')
  .description('lay out files of rules in the standard way, with no server')
  .argument('<files...>', '.rules files, which are rewritten')
  .option('--check', 'change nothing, and fail if a file would change')
  .option('--json', 'print { changed }')
  .action(async (files: string[], { check, json }: { check?: boolean; json?: boolean }) => {
    const { formatFiles } = await import('../rules/format-files.js');
    const changed = formatFiles(files, !check);
    if (json) printJson({ changed });
    else printLines(changed);
    if (check && changed.length > 0) {
      throw new Refusal(
        'invalid',
        'not-formatted',
        'Not every file is formatted. Run this again without --check.',
      );
    }
  });
