import { Button, Stack } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { countOf, listOf } from '../../../ui/figures';
import { Section } from '../../../ui/page';
import { Remark } from '../../../ui/remark';
import type { Check } from './check';
import { TryLink } from './try-link';

const SHOWN_AT_FIRST = 8;

export function Findings({ check: { findings, complete, content } }: { check: Check }): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  const tones = {
    unreachable: 'warning',
    overlap: content.table?.hit === 'unique' ? 'error' : 'note',
    gap: 'note',
  } as const;
  const nouns = { unreachable: 'unreachable case', overlap: 'overlap', gap: 'gap' };
  const groups = (['unreachable', 'overlap', 'gap'] as const).map((kind) => ({
    kind,
    found: findings.filter((finding) => finding.kind === kind),
  }));
  const counts = groups.flatMap(({ kind, found }) =>
    found.length > 0 ? countOf(found.length, nouns[kind]) : [],
  );
  const sorted = groups.flatMap(({ found }) => found);
  return (
    <Section
      title="Coverage"
      lead={`${counts.length > 0 ? `Found ${listOf(counts)}.` : 'Found nothing unreachable, and no overlap or gap.'}${complete ? '' : ' Not everything could be checked, so there may be more.'}`}
    >
      {sorted.length > 0 && (
        <Stack component="ul" gap="xs" className="remarks">
          {sorted.slice(0, showsAll ? undefined : SHOWN_AT_FIRST).map(({ kind, message, example }, at) => (
            <Remark
              key={at}
              tone={tones[kind]}
              action={example && <TryLink situation={{ profile: {}, ...example }} />}
            >
              {message}
            </Remark>
          ))}
        </Stack>
      )}
      {!showsAll && sorted.length > SHOWN_AT_FIRST && (
        <Button size="xs" variant="default" w="fit-content" onClick={() => setShowsAll(true)}>
          Show all {sorted.length}
        </Button>
      )}
    </Section>
  );
}
