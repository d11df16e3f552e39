import { Box, Group, Paper, Stack, Text, Title } from '@mantine/core';
import { useDocumentTitle } from '@mantine/hooks';
import type { ReactNode } from 'react';

interface Props {
  title: string;
  /** The sentence that answers the question that brings people here. */
  lead?: ReactNode;
  badge?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

function Heading({ title, lead, badge, actions, order }: Props & { order: 1 | 2 }): ReactNode {
  return (
    <Group justify="space-between" align="flex-start" gap="sm">
      <Box flex="1 1 18rem" miw={0}>
        <Group gap="sm">
          <Title order={order}>{title}</Title>
          {badge}
        </Group>
        {lead && (
          <Text c="dimmed" size="sm" mt={4} maw="48rem" className="wraps">
            {lead}
          </Text>
        )}
      </Box>
      {actions && <Group gap={6}>{actions}</Group>}
    </Group>
  );
}

export function Page({ children, ...heading }: Props): ReactNode {
  useDocumentTitle(`${heading.title} · Liftgate`);
  return (
    <Stack gap="lg">
      <Heading order={1} {...heading} />
      {children}
    </Stack>
  );
}

export function Panel({ children }: { children: ReactNode }): ReactNode {
  return (
    <Paper withBorder p={{ base: 'md', sm: 'lg' }}>
      {children}
    </Paper>
  );
}

export function Section({ children, ...heading }: Props): ReactNode {
  return (
    <Paper component="section" aria-label={heading.title} withBorder p={{ base: 'md', sm: 'lg' }} miw={0}>
      <Stack>
        <Heading order={2} {...heading} />
        {children}
      </Stack>
    </Paper>
  );
}
