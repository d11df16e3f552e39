import { Table, VisuallyHidden } from '@mantine/core';
import type { Key, ReactNode } from 'react';

export interface Column<Row> {
  title: string;
  cell: (row: Row) => ReactNode;
  width?: number | string;
  /** The cells explain themselves, so only a screen reader gets the title. */
  untitled?: boolean;
  /** On a phone it takes a line of its own. */
  wide?: boolean;
}

interface Props<Row> {
  label: string;
  rows: readonly Row[];
  rowKey: (row: Row, position: number) => Key;
  columns: readonly Column<Row>[];
}

export function DataTable<Row>({ label, rows, rowKey, columns }: Props<Row>): ReactNode {
  return (
    <Table className="stacks" aria-label={label}>
      <Table.Thead>
        <Table.Tr>
          {columns.map(({ title, width, untitled }, column) => (
            <Table.Th key={column} w={width}>
              {untitled ? <VisuallyHidden>{title}</VisuallyHidden> : title}
            </Table.Th>
          ))}
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {rows.map((row, position) => (
          <Table.Tr key={rowKey(row, position)}>
            {columns.map(({ title, cell, untitled, wide }, column) => (
              <Table.Td
                key={column}
                className="wraps"
                data-label={column === 0 || untitled ? undefined : title}
                data-wide={wide}
              >
                {cell(row)}
              </Table.Td>
            ))}
          </Table.Tr>
        ))}
      </Table.Tbody>
    </Table>
  );
}
