import { Table, UnstyledButton } from '@mantine/core';
import { ArrowDown, ArrowUp } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { formatCell, formatPercent } from './cells';
import { cohortsOf, funnelOf } from './charts';
import { Pickable } from './pickable';
import { dimensionsOf, named, type Placed, placed, type Result, spansOf, type ViewProps } from './result';
import { totalsBy } from './totals';
import { useFirst } from './use-first';

const collator = new Intl.Collator('en', { numeric: true });

export function compareCells(a: unknown, b: unknown): number {
  if (typeof a === 'number' && typeof b === 'number') return a - b;
  return a === null || b === null
    ? Number(b === null) - Number(a === null)
    : collator.compare(JSON.stringify(a), JSON.stringify(b));
}

/** The columns in which an operator gives a fraction. */
function sharesOf(result: Result): string[] {
  const isOperator = funnelOf(result) ?? cohortsOf(result) ?? named(result, 'dimension', 'value');
  return isOperator ? ['share', 'previous', 'inside', 'outside'] : [];
}

export function RowsTable({ result, timeZone, totals, render, ...picking }: ViewProps): ReactNode {
  const [order, setOrder] = useState<{ name: string; sign: number }>();
  const sorted = useMemo(() => {
    const at = result.columns.findIndex(({ name }) => name === order?.name);
    return order && at >= 0
      ? [...result.rows].sort((a, b) => order.sign * compareCells(a[at], b[at]))
      : result.rows;
  }, [result, order]);
  const [rows, more] = useFirst(sorted, 100);
  const [columns, dimensions, shares] = [placed(result), dimensionsOf(result), sharesOf(result)];
  const total = dimensions.length > 0 ? totalsBy(totals, []) : undefined;
  const textOf = (cell: unknown, column: Placed): string =>
    typeof cell === 'number' && shares.includes(column.name)
      ? formatPercent(cell)
      : formatCell(cell, column, timeZone);
  return (
    <div className="result-scroll" tabIndex={0} role="group" aria-label="Rows">
      <Table stickyHeader verticalSpacing={6} highlightOnHover className="result-table">
        <Table.Thead>
          <Table.Tr>
            {columns.map(({ name, type, role }) => {
              const sign = order?.name === name ? order.sign : 0;
              const Arrow = sign > 0 ? ArrowUp : ArrowDown;
              return (
                <Table.Th
                  key={name}
                  data-type={type}
                  aria-sort={sign === 0 ? undefined : sign > 0 ? 'ascending' : 'descending'}
                >
                  <UnstyledButton
                    fz="inherit"
                    onClick={() => setOrder({ name, sign: -sign || (role === 'measure' ? -1 : 1) })}
                  >
                    {name} {sign !== 0 && <Arrow size={11} />}
                  </UnstyledButton>
                </Table.Th>
              );
            })}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {rows.map((row, position) => (
            <Table.Tr key={position}>
              {columns.map((column) => (
                <Table.Td
                  key={column.name}
                  data-type={column.type}
                  c={row[column.at] === null ? 'dimmed' : undefined}
                >
                  {render?.(row[column.at], column) ?? (
                    <Pickable {...picking} spans={column.at === 0 ? spansOf(row, dimensions) : []}>
                      {textOf(row[column.at], column)}
                    </Pickable>
                  )}
                </Table.Td>
              ))}
            </Table.Tr>
          ))}
        </Table.Tbody>
        {total && (
          <Table.Tfoot>
            <Table.Tr>
              {columns.map((column) => (
                <Table.Td key={column.name} data-type={column.type}>
                  {column.role === 'measure' ? textOf(total([], column), column) : column.at === 0 && 'Total'}
                </Table.Td>
              ))}
            </Table.Tr>
          </Table.Tfoot>
        )}
      </Table>
      {more}
    </div>
  );
}
