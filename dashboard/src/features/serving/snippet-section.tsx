import { Code, Text } from '@mantine/core';
import { type ReactNode, useMemo } from 'react';
import { CodeBlock } from '../../ui/code-block';
import { Loaded } from '../../ui/loaded';
import { Section } from '../../ui/page';
import { rolesOf, useExperiment } from '../experiments/experiments';
import { useMetrics } from '../metrics/metrics';
import { browserSnippet, reactSnippet } from './page-snippets';
import { sampleUnit } from './sample-unit';
import { SnippetChooser } from './snippet-chooser';
import { callOf, curlSnippet, type Example, nodeSnippet } from './snippets';

const snippets = {
  node: nodeSnippet,
  browser: (example: Example) => browserSnippet(callOf(example)),
  react: (example: Example) => reactSnippet(callOf(example)),
  curl: curlSnippet,
};

export function SnippetSection({ title }: { title: string }): ReactNode {
  const experiment = useExperiment();
  const metrics = useMetrics();
  const { salt, traffic } = experiment;
  const id = useMemo(() => sampleUnit({ salt, traffic }), [salt, traffic]);
  return (
    <Section title={title} lead="Ask which variant a unit gets, and report what it does afterwards.">
      <SnippetChooser subject={experiment.key} initial="node" isPublic={experiment.public}>
        {(code, access) => (
          <Loaded query={metrics}>
            {(all) => {
              const goals = rolesOf(experiment).flatMap(({ key }) =>
                all.filter((metric) => metric.key === key),
              );
              return (
                <CodeBlock label="Snippet" code={snippets[code]({ ...access, experiment, id, goals })} />
              );
            }}
          </Loaded>
        )}
      </SnippetChooser>
      <Text size="sm" c="dimmed">
        Put your own ids in place of <Code>{id}</Code>, which counts as one unit if you try it while the
        experiment runs.
        {experiment.audience && ' Add the attributes that its audience reads to the context.'}
      </Text>
    </Section>
  );
}
