import { Modal, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api, ENVIRONMENT, unwrap } from '../../api/client';
import { Loaded } from '../../ui/loaded';
import { Notice } from '../../ui/notice';
import { Time } from '../../ui/time';
import { Value } from '../../ui/value';
import { Explanation } from '../decisions/workbench/explanation';
import { useScope } from '../team/scope';
import { Inputs } from './inputs';

export function Replay({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  const path = { ...useScope().path, id };
  const call = useQuery({
    queryKey: ['call', path],
    queryFn: () => unwrap(api.GET(`${ENVIRONMENT}/calls/{id}`, { params: { path } })),
  });
  return (
    <Modal opened title="Why this answer?" size="lg" className="wraps" onClose={onClose}>
      <Loaded query={call}>
        {({ at, unit, answer, inputs, replay, reproduced }) => (
          <Stack>
            <Text size="sm">
              {unit === null ? 'A call' : `The call for ${unit}`} on <Time at={at} precision="second" />,
              replayed with version {answer.version} and the values that it read then.
            </Text>
            {!reproduced && (
              <Notice title="The replay differs from what was served">
                <Text size="sm">
                  The caller got <Value of={answer.value} />.
                </Text>
              </Notice>
            )}
            <Explanation {...replay} />
            <details>
              <Text component="summary" size="sm" c="dimmed" mb={4}>
                All that was stored
              </Text>
              <Inputs of={inputs} />
            </details>
            <Text size="xs" c="dimmed">
              Call {id}
            </Text>
          </Stack>
        )}
      </Loaded>
    </Modal>
  );
}
