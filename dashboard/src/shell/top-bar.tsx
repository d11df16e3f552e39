import { Container, Group } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { type Project, SCOPE, useScope } from '../features/team/scope';
import { AccountMenu } from './account-menu';
import { Logo } from './logo';
import { Switchers } from './switchers';

const pages = [
  { label: 'Experiments', to: `${SCOPE}/experiments` },
  { label: 'Decisions', to: `${SCOPE}/decisions` },
  { label: 'Explore', to: `${SCOPE}/explore` },
  { label: 'Boards', to: `${SCOPE}/boards` },
  { label: 'Audience', to: `${SCOPE}/audience` },
  { label: 'Metrics', to: `${SCOPE}/metrics` },
  { label: 'Data', to: `${SCOPE}/data` },
  { label: 'Events', to: `${SCOPE}/events` },
  { label: 'Settings', to: `${SCOPE}/settings` },
] as const;

export function TopBar({ projects }: { projects: Project[] }): ReactNode {
  const { path } = useScope();
  return (
    <header className="top-bar">
      <Container size="lg">
        <Group gap={0}>
          <Group gap="xs" wrap="nowrap" flex="1 1 0" miw={0} py={8}>
            <Logo compact />
            <Switchers projects={projects} />
          </Group>
          <Group
            component="nav"
            aria-label="Main"
            gap="md"
            mx={{ md: 'sm' }}
            wrap="nowrap"
            className="main-nav"
          >
            {pages.map(({ label, to }) => (
              <Link key={to} to={to} params={path} className="nav-link">
                {label}
              </Link>
            ))}
          </Group>
          <AccountMenu />
        </Group>
      </Container>
    </header>
  );
}
