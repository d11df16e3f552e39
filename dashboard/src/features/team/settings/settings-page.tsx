import { Anchor, Group, Text } from '@mantine/core';
import { Link, Outlet } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { Page } from '../../../ui/page';
import { SCOPE, useScope } from '../scope';

const tabs = [
  { label: 'Keys', to: `${SCOPE}/settings` },
  { label: 'API tokens', to: `${SCOPE}/settings/tokens` },
  { label: 'Project', to: `${SCOPE}/settings/project` },
  { label: 'Changes', to: `${SCOPE}/settings/changes` },
] as const;

export function SettingsPage(): ReactNode {
  const { path } = useScope();
  return (
    <Page
      title="Settings"
      lead={
        <Text span inherit>
          Whatever you can do here, a script can too: see the{' '}
          <Anchor inherit underline="always" href="/api/docs" target="_blank">
            API reference
          </Anchor>
          .
        </Text>
      }
    >
      <Group component="nav" aria-label="Settings" gap="lg" className="tab-bar" mt="-sm">
        {tabs.map(({ label, to }) => (
          <Link key={to} to={to} params={path} activeOptions={{ exact: true }} className="nav-link">
            {label}
          </Link>
        ))}
      </Group>
      <Outlet />
    </Page>
  );
}
