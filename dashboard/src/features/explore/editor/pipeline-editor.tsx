import { Button, Group, Paper, Stack, Text } from '@mantine/core';
import { Play } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useState } from 'react';
import type { Dataset } from '../fields';
import PipelineField from './pipeline-field';

interface Props {
  /** The one that was last run. */
  pipeline: string;
  datasets: readonly Dataset[];
  onRun: (pipeline: string) => void;
}

export default function PipelineEditor({ pipeline, datasets, onRun }: Props): ReactNode {
  const [draft, setDraft] = useState({ of: pipeline, text: pipeline });
  if (draft.of !== pipeline) setDraft({ of: pipeline, text: pipeline });
  const edit = (text: string): void => setDraft({ of: pipeline, text });
  const runOnShortcut = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    event.stopPropagation();
    onRun(draft.text);
  };
  return (
    <Paper component="section" aria-label="Question" withBorder p="md" onKeyDownCapture={runOnShortcut}>
      <Stack gap="sm">
        <PipelineField label="Pipeline" value={draft.text} datasets={datasets} onChange={edit} />
        <Group gap="sm">
          <Button size="xs" leftSection={<Play size={14} />} onClick={() => onRun(draft.text)}>
            Run
          </Button>
          <Text size="xs" c="dimmed">
            {draft.text !== pipeline && <b>Not run yet. </b>}
            Ctrl+Enter runs it. Ctrl+Space lists what can come next.
          </Text>
        </Group>
      </Stack>
    </Paper>
  );
}
