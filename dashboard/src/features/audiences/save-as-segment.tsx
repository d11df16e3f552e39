import { Modal } from '@mantine/core';
import type { ReactNode } from 'react';
import { DialogButton } from '../../ui/dialog-button';
import { SegmentForm } from '../segments/segment-form';

/** The pipeline gives a dataset's own rows, whose users become the members. `field` holds their ids. */
export function SaveAsSegment({
  pipeline,
  field = 'userId',
}: {
  pipeline: string;
  field?: string | undefined;
}): ReactNode {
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
          <SegmentForm query={`${pipeline}\n| by userId${field === 'userId' ? '' : ` = ${field}`}`} />
        </Modal>
      )}
    </DialogButton>
  );
}
