import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useWrite } from '../api/use-write';
import { Dialog } from './dialog';
import { ProblemAlert } from './problem-alert';

interface Props {
  title: string;
  action: string;
  remove: () => Promise<unknown>;
  onClose: () => void;
  /** What will be lost. */
  children: ReactNode;
}

export function RemovalDialog({ remove, children, ...dialog }: Props): ReactNode {
  const write = useWrite(remove, { onSuccess: dialog.onClose });
  return (
    <Dialog {...dialog} danger pending={write.isPending} onSubmit={() => write.mutate()}>
      <Text size="sm">{children} This cannot be undone.</Text>
      <ProblemAlert error={write.error} />
    </Dialog>
  );
}
