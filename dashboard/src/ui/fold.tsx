import { Box, Text } from '@mantine/core';
import type { ReactNode } from 'react';

interface Props {
  title: string;
  /** How it starts. */
  open?: boolean;
  children: ReactNode;
}

/** What few readers need. */
export function Fold({ title, open, children }: Props): ReactNode {
  return (
    <details open={open}>
      <Text component="summary" size="sm" fw={500}>
        {title}
      </Text>
      <Box mt="sm">{children}</Box>
    </details>
  );
}
