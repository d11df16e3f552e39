import type { Difference } from '../../core/decision/diff.js';
import { printable } from '../printable.js';

const marks = { same: '  ', added: '+ ', removed: '- ', skipped: '' };

export function printDifferences(differences: readonly Difference[]): void {
  if (differences.length === 0) console.log('No differences.');
  for (const { field, stretches } of differences) {
    console.log(`${field}:`);
    for (const { kind, lines } of stretches) {
      for (const line of kind === 'skipped' ? ['  ...'] : lines)
        console.log(`  ${marks[kind]}${printable(line)}`);
    }
  }
}
