import { Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Dialog } from '../../../ui/dialog';
import { DialogButton } from '../../../ui/dialog-button';
import { FileField } from '../../../ui/file-field';
import { ProblemAlert } from '../../../ui/problem-alert';
import { useScope } from '../../team/scope';
import { useWorkingCopy } from '../change/working-copy';
import { readRuleFile, RULE_FILE_TYPES } from '../rule-files';

export function ImportButton(): ReactNode {
  return (
    <DialogButton label="Import" size="xs">
      {(close) => <ImportDialog onClose={close} />}
    </DialogButton>
  );
}

function ImportDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { path } = useScope();
  const { content, change } = useWorkingCopy();
  const [file, setFile] = useState<File | null>(null);
  const read = useMutation({
    mutationFn: (chosen: File) => readRuleFile(path, chosen, content.table?.hit),
    onSuccess: (edit) => {
      change(edit);
      onClose();
    },
  });
  return (
    <Dialog
      title="Import a file"
      action="Replace with the file"
      pending={read.isPending}
      onSubmit={() => file && read.mutate(file)}
      onClose={onClose}
    >
      <Text size="sm">
        A table as CSV, the JSON of json-rules-engine, or a .rules file takes the place of what is in the
        editor. Nothing is live until you publish.
      </Text>
      <FileField accept={RULE_FILE_TYPES} value={file} onChange={setFile} />
      <ProblemAlert error={read.error} />
    </Dialog>
  );
}
