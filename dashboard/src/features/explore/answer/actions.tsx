import { Button, Group } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { api, unwrap } from '../../../api/client';
import { ProblemAlert } from '../../../ui/problem-alert';
import { saveFile } from '../../../ui/save-file';
import { useScope } from '../../team/scope';
import { QUERIES } from '../queries';

/** Exports all of a pipeline's rows. The file is saved only once it has come whole. */
export function Actions({
  name,
  pipeline,
  children,
}: {
  name: string;
  pipeline: string;
  children?: ReactNode;
}): ReactNode {
  const { path } = useScope();
  const request = useRef<AbortController>(null);
  const exporting = useMutation({
    mutationFn: async () => {
      const { signal } = (request.current = new AbortController());
      const body = { pipeline };
      saveFile(
        `${name}.csv`,
        await unwrap(api.POST(`${QUERIES}/export`, { params: { path }, body, signal, parseAs: 'blob' })),
      );
    },
  });
  const cancel = (): void => {
    exporting.reset();
    request.current?.abort();
  };
  return (
    <>
      <Group gap={6}>
        <Button
          size="xs"
          variant="default"
          leftSection={<Download size={14} />}
          onClick={exporting.isPending ? cancel : () => exporting.mutate()}
        >
          {exporting.isPending ? 'Cancel the export' : 'Export CSV'}
        </Button>
        {children}
      </Group>
      {exporting.error && (
        <div style={{ flexBasis: '100%' }}>
          <ProblemAlert error={exporting.error} title="Nothing was exported" />
        </div>
      )}
    </>
  );
}
