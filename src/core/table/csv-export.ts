import { Refusal } from '../refusal.js';
import { csvText } from './csv-text.js';
import type { Table } from './definition.js';

export function tableToCsv({ hit, inputs, outputs, rows, otherwise }: Table): string {
  function line(label: string, when: readonly string[], then: readonly string[], note = ''): string[] {
    if (when.length > inputs.length || then.length > outputs.length) {
      throw new Refusal(
        'invalid',
        'invalid-table',
        `Row ${label} has more cells than there are columns. Remove them first.`,
      );
    }
    return [label, ...inputs.map((_, at) => when[at] ?? ''), ...outputs.map((_, at) => then[at] ?? ''), note];
  }

  const lines = [
    line(
      `hit: ${hit}`,
      inputs.map((input) => (input === '' ? 'when' : `when ${input}`)),
      outputs.map((output) => `then ${output}`),
      'note',
    ),
    ...rows.map(({ when, then, note }, row) => line(String(row + 1), when, then, note)),
    ...(otherwise.length > 0 ? [line('otherwise', [], otherwise)] : []),
  ];
  return csvText(lines);
}
