import { Grid, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { ProblemAlert } from '../../../ui/problem-alert';
import { DraftBar } from '../change/draft-bar';
import { useWorkingCopy } from '../change/working-copy';
import { TableSection } from '../grid/table-section';
import { useCheck } from './check';
import { Examples } from './examples';
import { Findings } from './findings';
import { TextSection } from './text-section';
import { TryIt } from './try-it';

export function RulesTab(): ReactNode {
  const { table } = useWorkingCopy().content;
  const { data: check, error } = useCheck();
  return (
    <>
      <DraftBar />
      <ProblemAlert error={error} title="This could not be checked" />
      {table && <TableSection table={table} check={check} />}
      <Grid gap="lg">
        <Grid.Col span={{ base: 12, md: 8 }}>
          <Stack gap="lg">
            {!table && <TextSection check={check} />}
            {check?.type && <Findings check={check} />}
            <Examples check={check} />
          </Stack>
        </Grid.Col>
        <Grid.Col span={{ base: 12, md: 4 }}>
          <TryIt check={check} />
        </Grid.Col>
      </Grid>
    </>
  );
}
