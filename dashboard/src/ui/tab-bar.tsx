import { Group } from '@mantine/core';
import type { ReactNode } from 'react';

export const tabLink = { className: 'nav-link', activeOptions: { exact: true, includeSearch: false } };

export function TabBar({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <Group component="nav" aria-label={label} className="tab-bar tabs" mt="-sm">
      {children}
    </Group>
  );
}
