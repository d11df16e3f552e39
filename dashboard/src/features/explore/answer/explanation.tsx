import { Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api, unwrap } from '../../../api/client';
import { CodeBlock } from '../../../ui/code-block';
import { Fold } from '../../../ui/fold';
import { Loaded } from '../../../ui/loaded';
import { useScope } from '../../team/scope';
import { asked, QUERIES } from '../queries';

export const routeNames = { cache: 'the cache', rollup: 'a roll-up', raw: 'raw rows' };

export function Explanation({ pipeline }: { pipeline: string }): ReactNode {
  const { path } = useScope();
  const explanation = useQuery({
    ...asked,
    queryKey: ['explanation', path, pipeline],
    // The cache has just been filled by the answer on screen, and would hide how it is computed.
    queryFn: ({ signal }) =>
      unwrap(api.POST(`${QUERIES}/explain`, { params: { path }, body: { pipeline, cache: false }, signal })),
  });
  return (
    <Stack gap="sm">
      <CodeBlock label="The pipeline" code={pipeline} />
      <Loaded query={explanation} height={60}>
        {({ steps }) =>
          steps.map(({ route, reason, sql, parameters }, at) => (
            <Stack key={at} gap={4}>
              <Text size="sm">
                <b>From {routeNames[route]}.</b> {reason}
              </Text>
              <Fold title="SQL">
                <CodeBlock
                  label="SQL"
                  code={[
                    sql,
                    ...parameters.map((value, place) => `-- $${place + 1} = ${JSON.stringify(value)}`),
                  ].join('\n')}
                />
              </Fold>
            </Stack>
          ))
        }
      </Loaded>
    </Stack>
  );
}
