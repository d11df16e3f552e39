import { Table } from '@mantine/core';
import { Fragment, type ReactNode } from 'react';
import { Bar } from './bar';
import { formatCell, labelOf, titleOf } from './cells';
import { Pickable } from './pickable';
import { dimensionsOf, keyOf, measuresOf, numberAt, spansOf, type ViewProps } from './result';
import { useFirst } from './use-first';

/** Bars that lie on their side, so that each has room for its name. */
export function Ranking({ result, timeZone, ...picking }: ViewProps): ReactNode {
  const dimensions = dimensionsOf(result);
  const measures = measuresOf(result).map((measure) => ({
    ...measure,
    most: result.rows.reduce((most, row) => Math.max(most, Math.abs(numberAt(row, measure) ?? 0)), 0),
  }));
  const [rows, more] = useFirst(result.rows, 15);
  return (
    <div className="result-scroll" tabIndex={0} role="group" aria-label="Bars">
      <Table verticalSpacing={5} withRowBorders={false} className="result-table">
        <Table.Thead>
          <Table.Tr>
            <Table.Th>{dimensions.map(titleOf).join(' · ')}</Table.Th>
            {measures.map((measure) => (
              <Table.Th key={measure.name} colSpan={2}>
                {titleOf(measure)}
              </Table.Th>
            ))}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {rows.map((row) => (
            <Table.Tr key={keyOf(row, dimensions)}>
              <Table.Td>
                <Pickable {...picking} spans={spansOf(row, dimensions)}>
                  {labelOf(row, dimensions, timeZone)}
                </Pickable>
              </Table.Td>
              {measures.map((measure) => (
                <Fragment key={measure.name}>
                  <Table.Td w={`${70 / measures.length}%`}>
                    <Bar share={(numberAt(row, measure) ?? 0) / measure.most} />
                  </Table.Td>
                  <Table.Td data-type="number">{formatCell(row[measure.at], measure, timeZone)}</Table.Td>
                </Fragment>
              ))}
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
      {more}
    </div>
  );
}
