import { Badge, Button, Group, Menu, Text } from '@mantine/core';
import { Check, ChevronsUpDown, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { entryOf, type Project, SCOPE, useScope } from '../features/team/scope';
import { MenuLink } from '../ui/links';

function Switcher({
  noun,
  current,
  keepsWidth,
  children,
}: {
  noun: string;
  current: string;
  /** In a narrow bar the other name is shortened instead. */
  keepsWidth?: boolean;
  children: ReactNode;
}): ReactNode {
  return (
    <Menu position="bottom-start" width={260} shadow="md">
      <Menu.Target>
        <Button
          variant="subtle"
          color="gray"
          c="var(--mantine-color-text)"
          fw={500}
          px={8}
          miw={0}
          maw={keepsWidth ? 160 : 240}
          flex={keepsWidth ? 'none' : undefined}
          rightSection={<ChevronsUpDown size={14} />}
          aria-label={`${noun}: ${current}`}
        >
          <Text span inherit truncate lh={1.4}>
            {current}
          </Text>
        </Button>
      </Menu.Target>
      <Menu.Dropdown className="wraps" mah="70vh" style={{ overflowY: 'auto' }}>
        <Menu.Label>{noun}s</Menu.Label>
        {children}
      </Menu.Dropdown>
    </Menu>
  );
}

const tick = (isCurrent: boolean): ReactNode => <Check size={14} opacity={isCurrent ? 1 : 0} />;

export function Switchers({ projects }: { projects: Project[] }): ReactNode {
  const { project, path } = useScope();
  return (
    <Group gap={0} wrap="nowrap" miw={0}>
      <Switcher noun="Project" current={project.name}>
        {projects.map((other) => (
          <MenuLink
            key={other.key}
            to={`${SCOPE}/experiments`}
            params={entryOf(other)}
            leftSection={tick(other.key === project.key)}
            rightSection={other.simulated && <Badge color="yellow">Simulated</Badge>}
          >
            {other.name}
          </MenuLink>
        ))}
        <Menu.Divider />
        <MenuLink to="/new-project" leftSection={<Plus size={14} />}>
          New project
        </MenuLink>
      </Switcher>
      <Switcher noun="Environment" current={path.environment} keepsWidth>
        {project.environments.map((environment) => (
          <MenuLink
            key={environment}
            to={`${SCOPE}/experiments`}
            params={{ ...path, environment }}
            leftSection={tick(environment === path.environment)}
          >
            {environment}
          </MenuLink>
        ))}
        <Menu.Divider />
        <MenuLink to={`${SCOPE}/settings/project`} params={path} leftSection={<Plus size={14} />}>
          Add an environment
        </MenuLink>
      </Switcher>
    </Group>
  );
}
