import {
  ActionIcon,
  Button,
  CloseButton,
  Group,
  Menu,
  NativeSelect,
  Paper,
  Stack,
  Text,
} from '@mantine/core';
import { ArrowDown, ArrowUp, Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { useVocabulary } from '../../rules/vocabulary';
import { firstComparison } from './choices';
import { EndingFields } from './ending-fields';
import type { Card, Test } from './model';
import { TestFields } from './test-fields';

interface Props {
  card: Card;
  position: number;
  isLast: boolean;
  /** It was just added, moved or unfolded. */
  takesFocus: boolean;
  onChange: (card: Card) => void;
  onMove: (to: number) => void;
  onRemove: () => void;
}

const quiet = { variant: 'subtle', color: 'gray' };

export function BranchCard({
  card,
  position,
  isLast,
  takesFocus,
  onChange,
  onMove,
  onRemove,
}: Props): ReactNode {
  const vocabulary = useVocabulary();
  const paper = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (takesFocus) paper.current?.focus();
  }, [takesFocus]);
  const { join, tests } = card;
  const edit = (fields: Partial<Card>): void =>
    onChange({ ...card, ...fields, source: 'note' in fields ? card.source : undefined });
  const additions: Record<string, Test> = {
    'An attribute': firstComparison(vocabulary),
    'A segment': { attribute: '', operator: 'inSegment', values: vocabulary?.segments.slice(0, 1) ?? [] },
    'A rollout': { attribute: '', operator: 'rollout', values: ['10'] },
    'A condition as text': { formula: 'false' },
  };
  return (
    <Paper
      ref={paper}
      tabIndex={-1}
      role="group"
      aria-label={`Branch ${position + 1}`}
      withBorder
      p="sm"
      className="branch-card"
    >
      <Stack gap="xs">
        <Group gap="xs">
          <Text size="sm" fw={600}>
            {position + 1}. {position === 0 ? 'If' : 'Else if'}
          </Text>
          {tests.length > 1 && (
            <NativeSelect
              aria-label="Join"
              size="xs"
              value={join}
              data={[
                { value: 'and', label: 'all of these' },
                { value: 'or', label: 'any of these' },
              ]}
              onChange={({ target }) => edit({ join: target.value === 'or' ? 'or' : 'and' })}
            />
          )}
          <Group gap={0} ml="auto">
            {position > 0 && (
              <ActionIcon {...quiet} aria-label="Move up" onClick={() => onMove(position - 1)}>
                <ArrowUp size={16} />
              </ActionIcon>
            )}
            {!isLast && (
              <ActionIcon {...quiet} aria-label="Move down" onClick={() => onMove(position + 1)}>
                <ArrowDown size={16} />
              </ActionIcon>
            )}
            <ActionIcon {...quiet} aria-label="Remove branch" onClick={onRemove}>
              <Trash2 size={16} />
            </ActionIcon>
          </Group>
        </Group>
        {tests.map((test, at) => (
          <Group
            key={at}
            role="group"
            aria-label={`Condition ${at + 1}`}
            gap={6}
            wrap="nowrap"
            align="flex-start"
          >
            <TestFields test={test} onChange={(changed) => edit({ tests: tests.with(at, changed) })} />
            {tests.length > 1 && (
              <CloseButton
                mt={4}
                aria-label="Remove condition"
                onClick={() => edit({ tests: tests.toSpliced(at, 1) })}
              />
            )}
          </Group>
        ))}
        <Menu position="bottom-start" shadow="md">
          <Menu.Target>
            <Button variant="subtle" size="compact-xs" w="fit-content" leftSection={<Plus size={14} />}>
              Add a condition
            </Button>
          </Menu.Target>
          <Menu.Dropdown>
            {Object.entries(additions).map(([label, test]) => (
              <Menu.Item key={label} onClick={() => edit({ tests: [...tests, test] })}>
                {label}
              </Menu.Item>
            ))}
          </Menu.Dropdown>
        </Menu>
        <EndingFields word="Then" ending={card} onChange={edit} />
      </Stack>
    </Paper>
  );
}
