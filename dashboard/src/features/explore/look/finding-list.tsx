import { Button, Group, Stack, Table, Text, VisuallyHidden } from '@mantine/core';
import type { ReactNode } from 'react';
import { equalTo } from '../question/conditions';
import { Bar } from '../result/bar';
import { formatFigure, formatPercent } from '../result/cells';
import { findingSentence, findingsOf } from '../result/findings';
import type { Result } from '../result/result';
import { useFirst } from '../result/use-first';
import type { Drill } from './drill';

const titles = { apart: ['The rest', 'These'], changed: ['Before', 'After', 'Of the change'] };

export function FindingList({
  result,
  onDrill,
}: {
  result: Result;
  onDrill: (drill: Drill) => void;
}): ReactNode {
  const { kind, findings } = findingsOf(result) ?? { kind: 'apart', findings: [] };
  const [shown, more] = useFirst(findings, 6);
  const format = kind === 'apart' ? formatPercent : formatFigure;
  return (
    <Stack gap="xs">
      <Text fw={500} className="wraps">
        {findingSentence({ kind, findings })}
      </Text>
      {shown.length > 0 && (
        <div className="result-scroll" tabIndex={0} role="group" aria-label="Findings">
          <Table verticalSpacing={6} className="result-table">
            <Table.Thead>
              <Table.Tr>
                <Table.Th>Where</Table.Th>
                {titles[kind].map((title) => (
                  <Table.Th key={title} data-type="number">
                    {title}
                  </Table.Th>
                ))}
                <Table.Th colSpan={2} pos="relative">
                  <VisuallyHidden>Size and actions</VisuallyHidden>
                </Table.Th>
              </Table.Tr>
            </Table.Thead>
            <Table.Tbody>
              {shown.map(({ dimension, value, label, figure, baseline, share }, at) => (
                <Table.Tr key={at}>
                  <Table.Td title={label}>{label}</Table.Td>
                  <Table.Td data-type="number">{format(baseline)}</Table.Td>
                  <Table.Td data-type="number">{format(figure)}</Table.Td>
                  {kind === 'changed' && (
                    <Table.Td data-type="number">{share === undefined ? '–' : formatPercent(share)}</Table.Td>
                  )}
                  <Table.Td w="22%">
                    <Bar share={kind === 'apart' ? figure - baseline : (share ?? 0)} behind={1} />
                  </Table.Td>
                  <Table.Td w={0}>
                    <Group gap={2} wrap="nowrap" w="max-content">
                      <Button
                        size="compact-xs"
                        variant="subtle"
                        aria-label={`Split by ${dimension}`}
                        onClick={() => onDrill({ bounds: [], split: dimension })}
                      >
                        Split
                      </Button>
                      <Button
                        size="compact-xs"
                        variant="subtle"
                        aria-label={`Keep only where ${label}`}
                        onClick={() =>
                          onDrill({
                            bounds: [{ condition: equalTo(dimension, value), fixes: dimension, value }],
                          })
                        }
                      >
                        Keep only
                      </Button>
                    </Group>
                  </Table.Td>
                </Table.Tr>
              ))}
            </Table.Tbody>
          </Table>
          {more}
        </div>
      )}
    </Stack>
  );
}
