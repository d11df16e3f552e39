import { CircleAlert, TriangleAlert } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import type { Table } from '../decisions';
import { lineOf, type Place, withCells } from './edits';
import { type CellDiagnostic, nameOf } from './marks';
import { ColumnMenu, RowMenu } from './menus';

interface Props {
  table: Table;
  row: number;
  diagnostics: readonly CellDiagnostic[];
  style?: CSSProperties;
  /** With the place, when it is typing in one cell. */
  onChange: (table: Table, typedAt?: Place) => void;
}

function hintOf({ inputs, rows }: Table, { row, column }: Place): string | undefined {
  if (column >= inputs.length) return undefined;
  return row < 0 ? 'any condition' : row < rows.length ? 'any' : undefined;
}

export function GridRow({ table, row, diagnostics, style, onChange }: Props): ReactNode {
  const isHead = row < 0;
  const kind = isHead ? 'head' : row < table.rows.length ? 'body' : 'default';
  const line = lineOf(table, row);
  return (
    <div role="row" aria-rowindex={row + 2} className="grid-row" data-kind={kind} style={style}>
      <div role="rowheader">
        {kind === 'body' ? <RowMenu table={table} row={row} onChange={onChange} /> : !isHead && 'Default'}
      </div>
      {line.map((text, column) => {
        const place = { row, column };
        const found = diagnostics.filter(
          (diagnostic) => diagnostic.row === row && diagnostic.column === column,
        );
        const isError = found.some(({ severity }) => severity === 'error');
        const Icon = isError ? CircleAlert : TriangleAlert;
        return (
          <div
            key={column}
            role={isHead ? 'columnheader' : 'gridcell'}
            data-divides={column === table.inputs.length || undefined}
            data-mark={found.length > 0 ? (isError ? 'error' : 'warning') : undefined}
          >
            {isHead &&
              (text === undefined ? (
                <span className="grid-menu">Note</span>
              ) : (
                <ColumnMenu table={table} column={column} onChange={onChange} />
              ))}
            {text !== undefined && (
              <input
                aria-label={nameOf(table, place)}
                aria-invalid={isError}
                title={found.map(({ message }) => message).join('\n') || undefined}
                placeholder={hintOf(table, place)}
                data-row={row}
                data-column={column}
                autoComplete="off"
                spellCheck={false}
                value={text}
                onChange={({ target }) => onChange(withCells(table, place, [[target.value]]), place)}
              />
            )}
            {found.length > 0 && <Icon size={14} aria-hidden />}
          </div>
        );
      })}
    </div>
  );
}
