import { Stack } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useMemo } from 'react';
import { api, unwrap } from '../../../api/client';
import { useSettled } from '../../../ui/use-settled';
import CodeEditor from '../../rules/code-editor';
import { DiagnosticList, mended } from '../../rules/diagnostic-list';
import { useScope } from '../../team/scope';
import { useCatalog } from '../datasets';
import type { Dataset } from '../fields';
import { QUERIES } from '../queries';
import { completionOver } from './completion';

interface Props {
  label: string;
  value: string;
  /** What it suggests from. By default, the catalogue's. */
  datasets?: readonly Dataset[];
  onChange: (pipeline: string) => void;
}

export default function PipelineField({ label, value, datasets, onChange }: Props): ReactNode {
  const { path } = useScope();
  const listed = useCatalog().data?.datasets;
  const settled = useSettled(value);
  const check = useQuery({
    queryKey: ['pipeline-check', path, settled],
    queryFn: ({ signal }) =>
      unwrap(api.POST(`${QUERIES}/check`, { params: { path }, body: { pipeline: settled }, signal })),
    placeholderData: keepPreviousData,
  });
  const isOutdated = settled !== value || check.isPlaceholderData;
  const suggest = useMemo(() => completionOver(datasets ?? listed ?? []), [datasets, listed]);
  return (
    <Stack gap="sm">
      <CodeEditor
        label={label}
        top="Pipeline"
        hint="from events | by event measure count()"
        value={value}
        diagnostics={isOutdated ? undefined : check.data?.diagnostics}
        suggest={suggest}
        onChange={onChange}
      />
      <DiagnosticList
        diagnostics={check.data?.diagnostics ?? []}
        placeOf={() => null}
        isOutdated={isOutdated}
        onFix={(diagnostic) => onChange(mended(settled, diagnostic))}
      />
    </Stack>
  );
}
