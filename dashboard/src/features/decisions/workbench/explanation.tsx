import { Badge, Group, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Schemas } from '../../../api/client';
import { Value } from '../../../ui/value';

export function Explanation({ answer, lines }: Schemas['Explanation']): ReactNode {
  const isError = answer.reason === 'ERROR';
  return (
    <Stack gap="xs">
      <Group gap="xs" role="status">
        <Text fw={600} miw={0} className="answer">
          {isError ? (
            'The caller gets their fallback.'
          ) : (
            <>
              The answer is <Value of={answer.value} />
            </>
          )}
        </Text>
        <Badge color={isError ? 'red' : 'gray'}>{answer.code ?? answer.reason}</Badge>
      </Group>
      <div className="trace mono preformatted" role="group" aria-label="Trace" tabIndex={0}>
        {lines.join('\n')}
      </div>
    </Stack>
  );
}
