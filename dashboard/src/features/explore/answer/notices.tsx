import { Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { Remark } from '../../../ui/remark';

export function Notices({ notices }: { notices: readonly string[] }): ReactNode {
  if (notices.length === 0) return null;
  return (
    <Stack component="ul" aria-label="Notes" gap={4} className="remarks">
      {notices.map((notice) => (
        <Remark key={notice} tone="note">
          {notice}
        </Remark>
      ))}
    </Stack>
  );
}
