import { z } from 'zod';
import { type Diagnostic, diagnosticSchema } from '../language/diagnostic.js';

export const tableDiagnosticSchema = diagnosticSchema.extend({
  cell: z.object({
    part: z.enum(['inputs', 'outputs', 'when', 'then', 'otherwise']),
    row: z.int().optional().describe('Counted from 0, as is the column.'),
    column: z.int(),
  }),
});

export type TableDiagnostic = z.output<typeof tableDiagnosticSchema>;

export type Place = TableDiagnostic['cell'];

/** A diagnostic that does not yet know its cell. Without offsets, it is about all of the cell. */
export type Remark = Pick<Diagnostic, 'severity' | 'code' | 'message' | 'replacement'> &
  Partial<Pick<Diagnostic, 'from' | 'to'>>;

export function error(code: string, message: string): Remark {
  return { severity: 'error', code, message };
}

/** Ends the reading of a cell. */
export class CellFault extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

export function ambiguous(message: string): never {
  throw new CellFault('ambiguous-cell', message);
}

const most = { error: 1000, warning: 100 };

export class Diagnostics {
  private readonly all: TableDiagnostic[] = [];
  private readonly counts = { error: 0, warning: 0 };

  get hasErrors(): boolean {
    return this.counts.error > 0;
  }

  get isFull(): boolean {
    return this.counts.error >= most.error;
  }

  add(cell: Place, text: string, remarks: readonly Remark[]): void {
    for (const { from = 0, to = text.length, ...remark } of remarks) {
      if (++this.counts[remark.severity] > most[remark.severity]) continue;
      const lines = text.slice(0, from).split('\n');
      this.all.push({ ...remark, from, to, line: lines.length, column: lines.at(-1)!.length + 1, cell });
    }
  }

  inReadingOrder(): TableDiagnostic[] {
    const lineOf = ({ part, row }: Place): number => row ?? (part === 'otherwise' ? Number.MAX_VALUE : -1);
    return this.all.toSorted((a, b) => lineOf(a.cell) - lineOf(b.cell));
  }
}
