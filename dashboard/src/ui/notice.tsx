import { Alert, Stack } from '@mantine/core';
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';

/** Something that asks for a choice before the work can go on. */
export function Notice({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <Alert
      color="yellow"
      icon={<TriangleAlert />}
      title={title}
      className="wraps"
      styles={{ body: { minWidth: 0 } }}
    >
      <Stack gap="xs" align="flex-start">
        {children}
      </Stack>
    </Alert>
  );
}
