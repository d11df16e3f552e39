import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { DataTable } from '../../../ui/data-table';
import { formatNumber } from '../../../ui/figures';
import { Fold } from '../../../ui/fold';
import { formatMean } from '../effects';
import { hasSeveralVariants, keyOf, type Report, type Row, rowsOf } from './rows';

/** Nothing is certain, so it never rounds to 0% or 100%. */
function formatChance(chance: number): string {
  if (chance > 0.999) return 'Over 99.9%';
  return chance < 0.001 ? 'Under 0.1%' : `${formatNumber(100 * chance, 1, 1)}%`;
}

function lossOf({ expectedLoss, metric }: Row, choice: 'ifShip' | 'ifKeep'): string {
  const { ifShip = 0, ifKeep = 0, [choice]: loss = 0 } = expectedLoss ?? {};
  if (loss < (ifShip + ifKeep) / 1000) return 'Next to nothing';
  return metric.type === 'proportion' ? `${formatNumber(100 * loss, 2, 2)} pp` : formatMean(loss, metric);
}

export function Odds({ report, open }: { report: Report; open?: boolean }): ReactNode {
  const rows = rowsOf(report.metrics).filter(({ chanceToBeat }) => chanceToBeat !== null);
  if (rows.length === 0 || !report.health.ok) return null;
  const isSeveral = hasSeveralVariants(report.metrics);
  return (
    <Fold title="Chance to beat the control, and expected loss" open={open}>
      <DataTable
        label="Chance to beat the control"
        rows={rows}
        rowKey={keyOf}
        columns={[
          {
            title: 'Metric',
            width: '18%',
            cell: ({ metric, variant }) => (isSeveral ? `${metric.name}: ${variant}` : metric.name),
          },
          {
            title: 'Chance to beat the control',
            width: '23.5%',
            wide: true,
            cell: ({ chanceToBeat }) => formatChance(chanceToBeat ?? 0),
          },
          { title: 'Expected loss if you ship', width: '29.5%', cell: (row) => lossOf(row, 'ifShip') },
          { title: 'Expected loss if you keep the control', cell: (row) => lossOf(row, 'ifKeep') },
        ]}
      />
      <Text size="xs" c="dimmed" mt="xs">
        Expected loss weighs what a wrong choice would cost, in the metric’s own terms, by how likely it is to
        be wrong. These figures do not allow for repeated looks or several metrics, so decide by the verdict.
      </Text>
    </Fold>
  );
}
