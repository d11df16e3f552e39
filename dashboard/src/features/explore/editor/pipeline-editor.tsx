import { Button, Group, Paper, Stack, Text } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Play } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useMemo, useState } from 'react';
import { api, unwrap } from '../../../api/client';
import { useSettled } from '../../../ui/use-settled';
import CodeEditor from '../../rules/code-editor';
import { DiagnosticList, mended } from '../../rules/diagnostic-list';
import { useScope } from '../../team/scope';
import type { Dataset } from '../fields';
import { QUERIES } from '../queries';
import { completionOver } from './completion';

interface Props {
  /** The one that was last run. */
  pipeline: string;
  datasets: readonly Dataset[];
  onRun: (pipeline: string) => void;
}

export default function PipelineEditor({ pipeline, datasets, onRun }: Props): ReactNode {
  const { path } = useScope();
  const [draft, setDraft] = useState({ of: pipeline, text: pipeline });
  if (draft.of !== pipeline) setDraft({ of: pipeline, text: pipeline });
  const edit = (text: string): void => setDraft({ of: pipeline, text });
  const settled = useSettled(draft.text);
  const check = useQuery({
    queryKey: ['pipeline-check', path, settled],
    queryFn: ({ signal }) =>
      unwrap(api.POST(`${QUERIES}/check`, { params: { path }, body: { pipeline: settled }, signal })),
    placeholderData: keepPreviousData,
  });
  const isOutdated = settled !== draft.text || check.isPlaceholderData;
  const suggest = useMemo(() => completionOver(datasets), [datasets]);
  const runOnShortcut = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    event.stopPropagation();
    onRun(draft.text);
  };
  return (
    <Paper component="section" aria-label="Question" withBorder p="md" onKeyDownCapture={runOnShortcut}>
      <Stack gap="sm">
        <CodeEditor
          label="Pipeline"
          top="Pipeline"
          hint="from events | by event measure count()"
          value={draft.text}
          diagnostics={isOutdated ? undefined : check.data?.diagnostics}
          suggest={suggest}
          onChange={edit}
        />
        <DiagnosticList
          diagnostics={check.data?.diagnostics ?? []}
          placeOf={() => null}
          isOutdated={isOutdated}
          onFix={(diagnostic) => edit(mended(settled, diagnostic))}
        />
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
