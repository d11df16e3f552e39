import { Group, Text } from '@mantine/core';
import { Link, Outlet } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { Page } from '../../ui/page';
import { DesignNote } from '../designs/design-note';
import { Controls } from './controls/controls';
import { EXPERIMENT_PAGE, titleOf, useExperiment, useExperimentPath } from './experiments';
import { servingOf, StatusBadge } from './status';
import { WithExperiment } from './with-experiment';

export function ExperimentPage(): ReactNode {
  return (
    <WithExperiment>
      <Frame />
    </WithExperiment>
  );
}

function Frame(): ReactNode {
  const experiment = useExperiment();
  const tab = {
    params: useExperimentPath(),
    className: 'nav-link',
    activeOptions: { exact: true, includeSearch: false },
  };
  return (
    <Page
      title={titleOf(experiment)}
      badge={<StatusBadge status={experiment.status} />}
      lead={experiment.hypothesis}
      actions={<Controls />}
    >
      <Group gap="lg" className="tab-bar" mt="-sm" wrap="nowrap" justify="space-between">
        <Group component="nav" aria-label="Experiment" gap="lg" wrap="nowrap">
          <Link to={EXPERIMENT_PAGE} {...tab}>
            Results
          </Link>
          <Link to={`${EXPERIMENT_PAGE}/setup`} {...tab}>
            Set-up
          </Link>
        </Group>
        <Text size="sm" c="dimmed" truncate>
          {servingOf(experiment)}
        </Text>
      </Group>
      <DesignNote />
      <Outlet />
    </Page>
  );
}
