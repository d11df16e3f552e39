import type { Expression } from '#evaluator';
import { parseExpression, type Scope } from '../language/index.js';
import { type Cell, compileCell, unplaced } from './cell.js';
import { readColumn, widthFaults } from './column.js';
import type { Table } from './definition.js';
import { type Diagnostics, error, type Remark } from './diagnostic.js';
import { InputColumn } from './input-column.js';
import { isBlank } from './plain-value.js';

const nothing: Cell = { expression: null, remarks: [] };

function headingFaults(heading: string, { expression, remarks }: Cell): Remark[] {
  const isWords = expression === null && /^[\p{L}\d_]+( +[\p{L}\d_]+)+$/u.test(heading.trim());
  const isConstant = expression?.op === 'value';
  if (!isWords && !isConstant) return remarks;
  const name = JSON.stringify(isConstant ? expression.value : heading.trim());
  return [error('heading', `A heading names an attribute, such as credit_score or context[${name}].`)];
}

/** A version cannot stand alone, so it is checked in a comparison. */
function compileHeading(heading: string, scope: Scope): Cell {
  if (parseExpression(heading).expression?.op !== 'semver') return compileCell(heading, scope);
  const { expression, remarks } = compileCell(`${heading}\n== semver("0")`, scope);
  return { expression: expression?.op === '==' ? expression.args[0]! : null, remarks: remarks.map(unplaced) };
}

function readerOf(
  heading: string,
  scope: Scope,
  report: (remarks: Remark[]) => void,
): (text: string) => Cell {
  if (isBlank(heading)) return (text) => compileCell(text, scope, 'boolean');
  const subject = compileHeading(heading, scope);
  report(headingFaults(heading, subject));
  if (!subject.expression) return () => nothing;
  const column = new InputColumn(heading.trim(), subject.expression, subject.remarks, scope);
  return (text) => column.read(text);
}

/** For each row, the conditions of its cells that are not blank. */
export function conditionsOf(
  { inputs, rows }: Table,
  scope: Scope,
  diagnostics: Diagnostics,
): Expression[][] {
  rows.forEach(({ when }, row) =>
    diagnostics.add({ part: 'when', row, column: 0 }, '', widthFaults(when, inputs.length)),
  );
  const columns = inputs.map((heading, column) => {
    const read = readerOf(heading, scope, (remarks) =>
      diagnostics.add({ part: 'inputs', column }, heading, remarks),
    );
    const entries = rows.map(({ when }, row) => ({
      place: { part: 'when' as const, row, column },
      text: when[column] ?? '',
    }));
    return readColumn(entries, (text) => (isBlank(text) ? nothing : read(text)), false, diagnostics);
  });
  return rows.map((_, row) => columns.map((cells) => cells[row]!).filter((cell) => cell !== null));
}
