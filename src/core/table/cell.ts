import type { DecisionType, Expression } from '#evaluator';
import { compileExpression, type Scope } from '../language/index.js';
import { CellFault, error, type Remark } from './diagnostic.js';

export interface Cell {
  /** Null for a cell that says nothing, or that has an error. */
  expression: Expression | null;
  remarks: Remark[];
  /** Of the plain values in it. */
  type?: string | undefined;
}

/** Reads each distinct text once. */
export function cached(read: (text: string) => Cell): (text: string) => Cell {
  const cells = new Map<string, Cell>();
  return (text) => {
    let cell = cells.get(text);
    if (cell) return cell;
    try {
      cell = read(text);
    } catch (fault) {
      if (!(fault instanceof CellFault)) throw fault;
      cell = { expression: null, remarks: [error(fault.code, fault.message)] };
    }
    cells.set(text, cell);
    return cell;
  };
}

export function compileCell(text: string, scope: Scope, expected?: DecisionType): Cell {
  const { expression, diagnostics } = compileExpression(text, scope, expected);
  return { expression, remarks: diagnostics };
}

/** For a remark about text that was made from the cell, whose offsets mean nothing in the cell itself. */
export function unplaced({ severity, code, message }: Remark): Remark {
  return { severity, code, message };
}

export function joined(op: 'and' | 'or', args: Expression[]): Expression {
  return args.length > 1 ? { op, args } : (args[0] ?? { op: 'value', value: op === 'and' });
}
