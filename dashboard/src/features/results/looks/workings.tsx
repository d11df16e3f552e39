import { Button, ScrollArea } from '@mantine/core';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { CodeBlock } from '../../../ui/code-block';
import { Loaded } from '../../../ui/loaded';
import { Section } from '../../../ui/page';
import { EXPERIMENT_API, useExperimentPath } from '../../experiments/experiments';
import type { LookProps } from '../results';
import { useWorkings } from './looks';

/** A plain link, so that the browser streams the file to disk and shows a download that fails as such. */
function DownloadButton({ file, run, children }: { file: string; run: number; children: string }): ReactNode {
  const path = useExperimentPath();
  const base = EXPERIMENT_API.replace(/\{(\w+)\}/g, (_, name: keyof typeof path) =>
    encodeURIComponent(path[name]),
  );
  return (
    <Button
      component="a"
      href={`${base}/${file}?run=${run}`}
      download
      variant="default"
      size="xs"
      leftSection={<Download size={14} />}
    >
      {children}
    </Button>
  );
}

export function WorkingsLook({ result }: LookProps): ReactNode {
  const workings = useWorkings(result);
  const run = result.run.number;
  const reproduced = result.later ? 'the figures of all the data so far' : 'this result';
  return (
    <>
      <Section
        title="Export"
        lead={`Save the result, or a row for each unit. With that file, this command gives ${reproduced} without a server.`}
        actions={
          <>
            <DownloadButton file="results.html" run={run}>
              Report (HTML)
            </DownloadButton>
            <DownloadButton file="results.csv" run={run}>
              Figures (CSV)
            </DownloadButton>
            <DownloadButton file="units.csv" run={run}>
              Units (CSV)
            </DownloadButton>
          </>
        }
      >
        <Loaded query={workings} height={120}>
          {({ command }) => command && <CodeBlock label="Command" code={command} />}
        </Loaded>
      </Section>
      <Section
        title="SQL"
        lead="This query gives the counts and moments behind the result. It runs as it is in DuckDB, on a copy of the server’s warehouse file."
      >
        {workings.data && (
          <ScrollArea.Autosize mah={480}>
            <CodeBlock label="SQL" code={workings.data.sql} />
          </ScrollArea.Autosize>
        )}
      </Section>
    </>
  );
}
