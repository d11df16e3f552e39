import { Table } from '@mantine/core';
import type { ReactNode } from 'react';
import { countOf, formatCount } from '../../../ui/figures';
import { isOver } from './axis';
import { formatPercent, labelOf, titleOf } from './cells';
import { cohortsOf, splitBefore } from './charts';
import { groupsOf, keyOf, numberAt, type Row, type ViewProps } from './result';
import { useFirst } from './use-first';

export function Cohorts({ result, timeZone }: ViewProps): ReactNode {
  const { cohort, period, size, units } = cohortsOf(result)!;
  const heads = [...splitBefore(result, cohort), cohort];
  const [lines, more] = useFirst(groupsOf(result.rows, heads), 40);
  const periods = groupsOf(result.rows, [period])
    .map(([row]) => numberAt(row, period) ?? 0)
    .sort((a, b) => a - b);
  const shareOf = (row: Row): number => (numberAt(row, units) ?? 0) / (numberAt(row, size) ?? 1);
  // The first period is often everyone, which would leave the others too pale to tell apart.
  const most = Math.max(0.01, ...result.rows.filter((row) => row[period.at] !== 0).map(shareOf));
  return (
    <div className="result-scroll" tabIndex={0} role="group" aria-label="Cohorts">
      <Table stickyHeader verticalSpacing={6} className="result-table">
        <Table.Thead>
          <Table.Tr>
            <Table.Th>{heads.map(titleOf).join(' · ')}</Table.Th>
            <Table.Th data-type="number">Size</Table.Th>
            {periods.map((number) => (
              <Table.Th key={number} data-type="number">
                {titleOf({ name: cohort.grain ?? 'period' })} {number}
              </Table.Th>
            ))}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {lines.map((rows) => (
            <Table.Tr key={keyOf(rows[0], heads)}>
              <Table.Td data-type="date">{labelOf(rows[0], heads, timeZone)}</Table.Td>
              <Table.Td data-type="number">{formatCount(numberAt(rows[0], size) ?? 0)}</Table.Td>
              {periods.map((number) => {
                const row = rows.find((candidate) => candidate[period.at] === number);
                return (
                  <Table.Td
                    key={number}
                    data-type="number"
                    title={row && countOf(numberAt(row, units) ?? 0, 'unit')}
                    bg={row && `rgb(92 124 250 / ${Math.min(1, shareOf(row) / most) * 0.55})`}
                  >
                    {row &&
                      (isOver(row, { cohort, period }, timeZone) ? (
                        formatPercent(shareOf(row))
                      ) : (
                        <i>{formatPercent(shareOf(row))} so far</i>
                      ))}
                  </Table.Td>
                );
              })}
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
      {more}
    </div>
  );
}
