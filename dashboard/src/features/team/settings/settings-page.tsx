import { Anchor, Text } from '@mantine/core';
import { Link, Outlet } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { Page } from '../../../ui/page';
import { TabBar, tabLink } from '../../../ui/tab-bar';
import { SCOPE, useScope } from '../scope';

const tabs = [
  { label: 'Keys', to: `${SCOPE}/settings` },
  { label: 'API tokens', to: `${SCOPE}/settings/tokens` },
  { label: 'Project', to: `${SCOPE}/settings/project` },
  { label: 'Acceleration', to: `${SCOPE}/settings/acceleration` },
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
      <TabBar label="Settings">
        {tabs.map(({ label, to }) => (
          <Link key={to} to={to} params={path} {...tabLink}>
            {label}
          </Link>
        ))}
      </TabBar>
      <Outlet />
    </Page>
  );
}
