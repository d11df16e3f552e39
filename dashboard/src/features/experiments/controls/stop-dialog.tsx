import { Radio, Stack, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { Dialog } from '../../../ui/dialog';
import type { Edit } from '../experiments';
import { RevisionProblem } from './revision-problem';
import { useRevision } from './use-revision';

/** Once stopped, it changes the variant that everyone gets. */
export function StopDialog({ onClose }: { onClose: () => void }): ReactNode {
  const revision = useRevision({ onSuccess: onClose });
  const { variants, control, status, holdout } = revision.base;
  const [chosen, setChosen] = useState(revision.base.chosen ?? (holdout ? variants[1]!.key : control));
  const edit = (): Edit => ({ status: 'stopped', chosen });
  const isStopped = status === 'stopped';
  return (
    <Dialog
      title={isStopped ? 'Serve another variant' : 'Stop this experiment?'}
      action={isStopped ? 'Serve it' : 'Stop experiment'}
      danger={!isStopped}
      pending={revision.isPending}
      onSubmit={() => revision.save(edit())}
      onClose={onClose}
    >
      {!isStopped && (
        <Text size="sm">
          Nothing that happens from now on counts. Earlier events that arrive late still do, until you ship
          it. A stopped run cannot be resumed, and stopping before a planned end gives up the final look.
        </Text>
      )}
      <Radio.Group label="From now on, everyone gets" value={chosen} onChange={setChosen}>
        <Stack gap="xs" mt="xs">
          {variants.map(({ key }) => (
            <Radio key={key} value={key} label={key} description={key === control && 'The control'} />
          ))}
        </Stack>
      </Radio.Group>
      <RevisionProblem revision={revision} edit={edit} />
    </Dialog>
  );
}
