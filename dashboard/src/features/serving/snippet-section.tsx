import { Button, Code, Group, SegmentedControl, Text } from '@mantine/core';
import { useNavigate, useSearch } from '@tanstack/react-router';
import { KeyRound } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { useWrite } from '../../api/use-write';
import { CodeBlock } from '../../ui/code-block';
import { Loaded } from '../../ui/loaded';
import { Section } from '../../ui/page';
import { ProblemAlert } from '../../ui/problem-alert';
import { EXPERIMENT_PAGE, useExperiment } from '../experiments/experiments';
import { useMetrics } from '../metrics/metrics';
import { createKey } from '../team/keys';
import { useScope } from '../team/scope';
import { sampleUnit } from './sample-unit';
import { curlSnippet, nodeSnippet } from './snippets';

const snippets = { node: nodeSnippet, curl: curlSnippet };

export function SnippetSection({ title }: { title: string }): ReactNode {
  const { path } = useScope();
  const experiment = useExperiment();
  const { code = 'node' } = useSearch({ from: `/session${EXPERIMENT_PAGE}/setup` });
  const navigate = useNavigate({ from: `${EXPERIMENT_PAGE}/setup` as const });
  const create = useWrite(() => createKey(path, { kind: 'server', name: `For ${experiment.key}` }));
  const { salt, traffic } = experiment;
  const id = useMemo(() => sampleUnit({ salt, traffic }), [salt, traffic]);
  const example = { url: location.origin, secret: create.data?.key, experiment, id };
  return (
    <Section title={title} lead="Ask which variant a unit gets, and report what it does afterwards.">
      <Group justify="space-between">
        <SegmentedControl
          aria-label="Language"
          value={code}
          data={[
            { value: 'node', label: 'Node' },
            { value: 'curl', label: 'curl' },
          ]}
          onChange={(value) => void navigate({ search: { code: value }, replace: true, resetScroll: false })}
        />
        {create.data ? (
          <Text size="sm" role="status">
            The new key is in the code. <b>Copy it now:</b> it is not shown again.
          </Text>
        ) : (
          <Button
            variant="light"
            leftSection={<KeyRound size={14} />}
            loading={create.isPending}
            onClick={() => create.mutate()}
          >
            Create a server key and fill it in
          </Button>
        )}
      </Group>
      <ProblemAlert error={create.error} />
      <Loaded query={useMetrics()}>
        {(metrics) => (
          <CodeBlock
            label="Snippet"
            code={snippets[code]({
              ...example,
              goals: metrics.filter(({ key }) => experiment.goals.includes(key)),
            })}
          />
        )}
      </Loaded>
      <Text size="sm" c="dimmed">
        {code === 'node' && (
          <>
            Install the SDK from the tarball that <Code>npm pack -w sdk</Code> makes in Liftgate&apos;s
            repository, and run this as an <Code>.mjs</Code> file.{' '}
          </>
        )}
        Put your own ids in place of <Code>{id}</Code>, which counts as one unit if you try it while the
        experiment runs.
      </Text>
    </Section>
  );
}
