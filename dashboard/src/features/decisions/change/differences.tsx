import { Button, Stack, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { Schemas } from '../../../api/client';
import { formatCount, listOf } from '../../../ui/figures';
import { fieldNames } from '../decisions';

type Difference = Schemas['Difference'];

const LINES_AT_FIRST = 200;

const tags = { added: 'ins', removed: 'del', same: 'div', skipped: 'div' } as const;

export function fieldList(fields: readonly string[]): string {
  return listOf(fields.map((field) => (fieldNames[field] ?? field).toLowerCase()));
}

function Field({ field, stretches }: Difference): ReactNode {
  const [most, setMost] = useState(LINES_AT_FIRST);
  const lines = stretches.flatMap(({ kind, lines }) =>
    (kind === 'skipped' ? ['⋯'] : lines).map((text) => ({ kind, text })),
  );
  const name = fieldNames[field] ?? field;
  return (
    <div>
      <Text size="xs" c="dimmed" mb={4}>
        {name}
      </Text>
      <div className="diff mono" role="group" aria-label={name} tabIndex={0}>
        {lines.slice(0, most).map(({ kind, text }, at) => {
          const Line = tags[kind];
          return <Line key={at}>{text || ' '}</Line>;
        })}
      </div>
      {lines.length > most && (
        <Button size="xs" variant="subtle" mt={4} onClick={() => setMost(most * 5)}>
          Show more of the {formatCount(lines.length)} lines
        </Button>
      )}
    </div>
  );
}

export function Differences({ of }: { of: readonly Difference[] }): ReactNode {
  return (
    <Stack gap="sm" w="100%">
      {of.map((difference) => (
        <Field key={difference.field} {...difference} />
      ))}
    </Stack>
  );
}
