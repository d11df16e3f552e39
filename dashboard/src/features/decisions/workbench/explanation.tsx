import { Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Schemas } from '../../../api/client';

export function Explanation({ lines: [headline, ...steps] }: Schemas['Explanation']): ReactNode {
  return (
    <Stack gap="xs" className="wraps">
      <Text fw={600} role="status" lineClamp={8}>
        {headline}
      </Text>
      {steps.length > 0 && (
        <Stack gap={4} className="trace" role="group" aria-label="Trace" tabIndex={0}>
          {steps.map((line, at) => {
            const indent = line.search(/\S/);
            return (
              <Text key={at} size="sm" pl={indent * 8} c={indent > 0 ? 'dimmed' : undefined}>
                {line}
              </Text>
            );
          })}
        </Stack>
      )}
    </Stack>
  );
}
