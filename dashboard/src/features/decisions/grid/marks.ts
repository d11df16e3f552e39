import type { Check } from '../workbench/check';
import type { Table } from '../decisions';
import type { Place } from './edits';

export type CellDiagnostic = Check['diagnostics'][number] & Place;

export function placed({ diagnostics, content: { table } }: Check): CellDiagnostic[] {
  if (!table) return [];
  const rows = { inputs: -1, outputs: -1, otherwise: table.rows.length, when: 0, then: 0 };
  return diagnostics.map((diagnostic) => {
    const { part, row, column } = diagnostic.cell ?? { part: 'inputs', column: 0 };
    const isInput = part === 'inputs' || part === 'when';
    return { ...diagnostic, row: row ?? rows[part], column: column + (isInput ? 0 : table.inputs.length) };
  });
}

export function nameOf({ inputs, outputs, rows }: Table, { row, column }: Place): string {
  const isInput = column < inputs.length;
  if (row < 0) return isInput ? `Input ${column + 1}` : `Output ${column - inputs.length + 1}`;
  const heading = [...inputs, ...outputs, 'note'][column] || 'condition';
  return `${row < rows.length ? `Row ${row + 1}` : 'Default'}, ${heading}`;
}
