import { Button, Group, Modal, Stack } from '@mantine/core';
import type { ReactNode } from 'react';

interface Props {
  title: string;
  /** The words on the button that does it. */
  action: string;
  danger?: boolean;
  pending: boolean;
  size?: string;
  /** Escape, which also closes lists of suggestions, then leaves it open. */
  isEdited?: boolean;
  onSubmit: () => void;
  onClose: () => void;
  children: ReactNode;
}

/** A form or a confirmation over the page. It is open for as long as it is rendered. */
export function Dialog({
  title,
  action,
  danger,
  pending,
  size,
  isEdited,
  onSubmit,
  onClose,
  children,
}: Props): ReactNode {
  return (
    <Modal
      opened
      title={title}
      size={size}
      onClose={onClose}
      closeOnClickOutside={false}
      closeOnEscape={!isEdited}
      className="wraps"
    >
      <form
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          // React carries the event out of the portal, to any form that opened this one.
          event.stopPropagation();
          onSubmit();
        }}
      >
        <Stack>
          {children}
          <Group justify="flex-end" gap="xs" mt="xs">
            <Button variant="default" onClick={onClose}>
              Cancel
            </Button>
            <Button type="submit" color={danger ? 'red.9' : undefined} loading={pending}>
              {action}
            </Button>
          </Group>
        </Stack>
      </form>
    </Modal>
  );
}
