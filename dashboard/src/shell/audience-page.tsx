import { Link, Outlet } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { SCOPE, useScope } from '../features/team/scope';
import { Page } from '../ui/page';
import { TabBar, tabLink } from '../ui/tab-bar';

const tabs = [
  { label: 'Segments', to: `${SCOPE}/audience` },
  { label: 'Profiles', to: `${SCOPE}/audience/profiles` },
  { label: 'Computed', to: `${SCOPE}/audience/computed` },
  { label: 'Attributes', to: `${SCOPE}/audience/attributes` },
] as const;

export function AudiencePage(): ReactNode {
  const { path } = useScope();
  return (
    <Page title="Audience" lead="What rules know about your users.">
      <TabBar label="Audience">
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
