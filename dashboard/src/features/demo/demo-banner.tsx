import { Box, Container, Group, Text } from '@mantine/core';
import { FlaskConical } from 'lucide-react';
import type { ReactNode } from 'react';
import { DialogButton } from '../../ui/dialog-button';
import { RemovalDialog } from '../../ui/removal';
import { useProjectRemoval } from '../team/projects';
import { useScope } from '../team/scope';

export function DemoBanner(): ReactNode {
  const remove = useProjectRemoval(useScope().project);
  return (
    <Box component="aside" aria-label="Demo project" bg="var(--mantine-color-yellow-light)" py={6}>
      <Container size="lg">
        <Group gap="xs" wrap="nowrap">
          <FlaskConical size={16} />
          <Text size="sm" flex={1}>
            <b>Simulated data.</b>{' '}
            <Text span inherit visibleFrom="xs">
              No real person is behind the numbers in this project.
            </Text>
          </Text>
          <DialogButton label="Remove demo" size="compact-xs">
            {(close) => (
              <RemovalDialog
                title="Remove the demo project?"
                action="Remove demo"
                remove={remove}
                onClose={close}
              >
                Its experiments, metrics, keys and events are deleted, with any that you added. Your other
                projects stay as they are.
              </RemovalDialog>
            )}
          </DialogButton>
        </Group>
      </Container>
    </Box>
  );
}
