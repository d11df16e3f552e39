import { Button, CloseButton, Group, Stack, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { Section } from '../../../ui/page';
import { Remark } from '../../../ui/remark';
import { Value } from '../../../ui/value';
import { useWorkingCopy } from '../change/working-copy';
import type { Example } from '../decisions';
import type { Check } from './check';
import { TryLink } from './try-link';

type Result = Check['examples'][number];

const SHOWN_AT_FIRST = 10;

function leadOf(count: number, results: readonly Result[]): string {
  if (count === 0)
    return 'Try a case and save it as an example. No version of this decision can then be published that breaks it.';
  if (results.length === 0) return 'They run once the rules have no errors.';
  const passed = results.filter((result) => result.passed).length;
  return `${passed} of ${count} pass.${passed < count ? ' All must pass before it is published.' : ''}`;
}

export function Examples({ check }: { check: Check | undefined }): ReactNode {
  const { content, change } = useWorkingCopy();
  const { examples } = content;
  const results =
    check && JSON.stringify(check.content.examples) === JSON.stringify(examples) ? check.examples : [];
  const [showsAll, setShowsAll] = useState(false);
  const failing = [...results.keys()].filter((at) => !results[at]!.passed).slice(0, SHOWN_AT_FIRST);
  const shown = [...examples.entries()].filter(
    ([at]) => showsAll || at >= examples.length - SHOWN_AT_FIRST || failing.includes(at),
  );
  return (
    <Section title="Examples" lead={leadOf(examples.length, results)}>
      {examples.length > 0 && (
        <Stack component="ul" gap="sm" className="remarks">
          {shown.map(([at, example]) => (
            <Row
              key={at}
              example={example}
              result={results[at]}
              onReplace={(...others) => change({ examples: examples.toSpliced(at, 1, ...others) })}
            />
          ))}
        </Stack>
      )}
      {shown.length < examples.length && (
        <Button size="xs" variant="default" w="fit-content" onClick={() => setShowsAll(true)}>
          Show all {examples.length}
        </Button>
      )}
    </Section>
  );
}

interface RowProps {
  example: Example;
  result: Result | undefined;
  onReplace: (...examples: Example[]) => void;
}

function Row({ example, result, onReplace }: RowProps): ReactNode {
  const { name = 'Example', expect, ...situation } = example;
  const failure = result?.passed === false ? result : undefined;
  const error = failure?.value === null ? failure.code : undefined;
  return (
    <Remark
      tone={failure ? 'error' : result ? 'good' : 'note'}
      action={
        <Group gap={6} wrap="nowrap">
          {failure && !error && (
            <Button
              size="compact-xs"
              variant="default"
              onClick={() => onReplace({ ...example, expect: failure.value })}
            >
              Expect the new answer
            </Button>
          )}
          <TryLink situation={{ profile: {}, ...situation }} />
          <CloseButton size="sm" aria-label={`Remove ${name}`} onClick={() => onReplace()} />
        </Group>
      }
    >
      <b>{name}</b> expects <Value of={expect} />
      {failure && <>, but gets {error ? `the error ${error}` : <Value of={failure.value} />}</>}
      <Text size="xs" c="dimmed" lineClamp={2} mt={2}>
        {Object.entries(situation)
          .map(([part, value]) => `${part} ${JSON.stringify(value)}`)
          .join(', ')}
      </Text>
    </Remark>
  );
}
