import { Table, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { formatCount } from '../../../ui/figures';
import { formatCell, labelOf } from './cells';
import { Pickable } from './pickable';
import {
  dimensionsOf,
  groupsOf,
  keyOf,
  measuresOf,
  type Placed,
  type Row,
  spansOf,
  type ViewProps,
} from './result';
import { compareCells } from './rows-table';
import { type Lookup, totalsBy } from './totals';
import { useFirst } from './use-first';

const MOST_COLUMNS = 100;

/** How many of the dimensions go down the side. At least one goes each way. */
export function cutOf(dimensions: number, across = 1): number {
  return dimensions - Math.max(1, Math.min(across, dimensions - 1));
}

export function Pivot({
  result,
  timeZone,
  totals,
  across,
  ...picking
}: ViewProps & { across?: number }): ReactNode {
  const [dimensions, measures] = [dimensionsOf(result), measuresOf(result)];
  const cut = cutOf(dimensions.length, across);
  const [down, over] = [dimensions.slice(0, cut), dimensions.slice(cut)];
  const all = groupsOf(result.rows, over).map(([row]) => row);
  const heads = all
    .sort((a, b) => over.map(({ at }) => compareCells(a[at], b[at])).find(Boolean) ?? 0)
    .slice(0, MOST_COLUMNS);
  const [lines, more] = useFirst(groupsOf(result.rows, down), 50);
  const [ofLine, ofHead, ofAll] = [down, over, []].map((by) => totalsBy(totals, by));

  const cell = (key: string, measure: Placed, value: unknown, row?: Row): ReactNode => (
    <Table.Td key={`${key}${measure.name}`} data-type="number" data-total={key === '' || undefined}>
      <Pickable {...picking} spans={row ? spansOf(row, dimensions) : []}>
        {formatCell(value, measure, timeZone)}
      </Pickable>
    </Table.Td>
  );
  const totalCells = (lookup: Lookup | undefined, row: Row, key = ''): ReactNode =>
    lookup && measures.map((measure) => cell(key, measure, lookup(row, measure)));
  const titles = [...heads.map((head) => labelOf(head, over, timeZone)), ...(ofLine ? ['Total'] : [])];
  return (
    <div className="result-scroll" tabIndex={0} role="group" aria-label="Pivot">
      <Table stickyHeader verticalSpacing={6} highlightOnHover className="result-table">
        <Table.Thead>
          <Table.Tr>
            <Table.Th rowSpan={measures.length > 1 ? 2 : 1}>
              {down.map(({ name }) => name).join(' · ')}
            </Table.Th>
            {titles.map((title, at) => (
              <Table.Th key={at} colSpan={measures.length} data-type="number">
                {title}
              </Table.Th>
            ))}
          </Table.Tr>
          {measures.length > 1 && (
            <Table.Tr>
              {titles.flatMap((_, at) =>
                measures.map(({ name }) => (
                  <Table.Th key={`${at}/${name}`} data-type="number">
                    {name}
                  </Table.Th>
                )),
              )}
            </Table.Tr>
          )}
        </Table.Thead>
        <Table.Tbody>
          {lines.map((rows) => {
            const byHead = new Map(rows.map((row) => [keyOf(row, over), row]));
            return (
              <Table.Tr key={keyOf(rows[0], down)}>
                <Table.Td>
                  <Pickable {...picking} spans={spansOf(rows[0], down)}>
                    {labelOf(rows[0], down, timeZone)}
                  </Pickable>
                </Table.Td>
                {heads.flatMap((head) => {
                  const key = keyOf(head, over);
                  return measures.map((measure) =>
                    cell(key, measure, byHead.get(key)?.[measure.at], byHead.get(key)),
                  );
                })}
                {totalCells(ofLine, rows[0])}
              </Table.Tr>
            );
          })}
        </Table.Tbody>
        {ofHead && (
          <Table.Tfoot>
            <Table.Tr>
              <Table.Td>Total</Table.Td>
              {heads.flatMap((head) => totalCells(ofHead, head, keyOf(head, over)))}
              {ofLine && totalCells(ofAll, [])}
            </Table.Tr>
          </Table.Tfoot>
        )}
      </Table>
      {more}
      {all.length > heads.length && (
        <Text size="xs" c="dimmed" mt="xs">
          The first {MOST_COLUMNS} of {formatCount(all.length)} columns are shown. The table has the rest.
        </Text>
      )}
    </div>
  );
}
