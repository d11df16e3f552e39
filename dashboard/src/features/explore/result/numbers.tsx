import { Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { formatCell, formatFigure, formatPercent, titleOf } from './cells';
import { comparisonOf } from './charts';
import { numberAt, placed, type ViewProps } from './result';

export function Numbers({ result, timeZone }: ViewProps): ReactNode {
  const [row = []] = result.rows;
  const compared = comparisonOf(result);
  const [before, change] = compared ? [numberAt(row, compared.before), numberAt(row, compared.change)] : [];
  return (
    <Group component="dl" gap="md" m={0} align="flex-start" style={{ columnGap: '3rem' }}>
      {placed(result)
        .filter(({ name }) => !compared || !Object.hasOwn(compared, name))
        .map((column) => (
          <div key={column.name}>
            <Text component="dt" size="sm" c="dimmed" className="wraps">
              {titleOf(column)}
            </Text>
            <Text component="dd" fz="2.25rem" fw={600} lh={1.2} className="wraps">
              {formatCell(row[column.at], column, timeZone)}
            </Text>
            {before !== undefined && change !== undefined && (
              <Text component="dd" size="sm">
                {before === 0 ? 'Before:' : `${formatPercent(change / Math.abs(before), true)} from`}{' '}
                {formatFigure(before)}
              </Text>
            )}
          </div>
        ))}
    </Group>
  );
}
