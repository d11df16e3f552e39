import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { DataTable } from '../../ui/data-table';
import { TextLink } from '../../ui/links';
import { Time } from '../../ui/time';
import { BriefAnswer } from '../results/brief-answer';
import { useScope } from '../team/scope';
import { type Experiment, EXPERIMENT_PAGE, titleOf } from './experiments';
import { servingOf, StatusBadge } from './status';

export function ExperimentTable({ experiments }: { experiments: Experiment[] }): ReactNode {
  const { path } = useScope();
  const name = (experiment: Experiment): ReactNode => (
    <>
      <TextLink
        to={experiment.status === 'draft' ? `${EXPERIMENT_PAGE}/setup` : EXPERIMENT_PAGE}
        params={{ ...path, key: experiment.key }}
        fw={600}
      >
        {titleOf(experiment)}
      </TextLink>
      <Text size="xs" c="dimmed" lineClamp={1} mt={2}>
        {experiment.hypothesis ?? experiment.key}
      </Text>
    </>
  );
  return (
    <DataTable
      label="Experiments"
      rows={experiments}
      rowKey={({ id }) => id}
      columns={[
        { title: 'Experiment', width: '42%', cell: name },
        { title: 'Status', cell: ({ status }) => <StatusBadge status={status} /> },
        {
          title: 'Answer',
          width: 190,
          cell: ({ key, runs }) => (runs.length > 0 ? <BriefAnswer experiment={key} /> : '–'),
        },
        { title: 'Serving', cell: servingOf },
        {
          title: 'Started',
          width: 120,
          cell: ({ runs }) => {
            const run = runs.at(-1);
            return run ? <Time at={run.startedAt} precision="day" /> : '–';
          },
        },
      ]}
    />
  );
}
