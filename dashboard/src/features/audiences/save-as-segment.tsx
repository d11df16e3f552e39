import { Modal } from '@mantine/core';
import type { ReactNode } from 'react';
import { DialogButton } from '../../ui/dialog-button';
import { SegmentForm } from '../segments/segment-form';

/** The pipeline gives a dataset's own rows, whose users become the members. */
export function SaveAsSegment({ pipeline }: { pipeline: string }): ReactNode {
  return (
    <DialogButton label="Save as segment" size="xs">
      {(close) => (
        <Modal
          opened
          title="Save as segment"
          size="lg"
          closeOnClickOutside={false}
          closeOnEscape={false}
          onClose={close}
        >
          <SegmentForm query={`${pipeline}\n| by userId`} />
        </Modal>
      )}
    </DialogButton>
  );
}
