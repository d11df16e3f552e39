import { Group, Skeleton, Stack, Text, UnstyledButton } from '@mantine/core';
import { useQueryClient } from '@tanstack/react-query';
import { lazy, type ReactNode, Suspense } from 'react';
import { Notice } from '../../ui/notice';
import { Panel } from '../../ui/page';
import { AnswerPanel } from './answer/answer-panel';
import { Running } from './answer/running';
import { Builder } from './builder/builder';
import { useOffered } from './datasets';
import { EmptyAnswer, prompts } from './empty-answer';
import { type Dataset, fieldOf } from './fields';
import { drilledPipeline, drilledQuestion } from './look/drill';
import { useValues } from './queries';
import { completed, kindsFor } from './question/defaults';
import type { Question } from './question/question';
import { pipelineOf } from './question/write';
import { unpicked, useExploreState } from './use-state';

const PipelineEditor = lazy(() => import('./editor/pipeline-editor'));

const titles = {
  trend: 'Trends',
  funnel: 'Funnel',
  retention: 'Retention',
  histogram: 'Histogram',
  timeline: 'User',
};

function Written({ pipeline, datasets }: { pipeline: string; datasets: readonly Dataset[] }): ReactNode {
  const [, setState] = useExploreState();
  const client = useQueryClient();
  const run = (text: string): void => {
    if (text === pipeline) void client.invalidateQueries({ queryKey: ['answer'] });
    else setState({ ...unpicked, pipeline: text });
  };
  return (
    <Stack>
      <Suspense fallback={<Skeleton height={190} role="progressbar" aria-label="Loading" />}>
        <PipelineEditor pipeline={pipeline} datasets={datasets} onRun={run} />
      </Suspense>
      <Running pipeline={pipeline} keepsLast height={420}>
        {(answer) => (
          <AnswerPanel
            answer={answer}
            datasets={datasets}
            onDrill={(drill) => run(drilledPipeline(pipeline, drill))}
          />
        )}
      </Running>
    </Stack>
  );
}

export function Workspace({ catalog }: { catalog: readonly Dataset[] }): ReactNode {
  const [{ ask = {}, pipeline: written }, setState] = useExploreState();
  const datasets = useOffered(catalog);
  const found = datasets.find(({ key }) => key === (ask.dataset ?? 'events'));
  const dataset = found ?? datasets[0]!;
  const events = useValues(dataset.key, fieldOf(dataset, 'event')?.path);
  const question = completed(found ? ask : {}, dataset, events.data ?? []);
  const pipeline = pipelineOf(question, dataset);
  const onChange = (change: Partial<Question>): void =>
    setState({ ...unpicked, pipeline: undefined, ask: { ...(found && ask), ...change } });
  const builder = { question, dataset, onChange };
  const tab = (title: string, isCurrent: boolean, onClick: () => void): ReactNode => (
    <UnstyledButton key={title} className="nav-link" aria-current={isCurrent || undefined} onClick={onClick}>
      {title}
    </UnstyledButton>
  );
  return (
    <Stack>
      <Group component="nav" aria-label="Kind of question" className="tab-bar tabs" mt="-lg">
        {kindsFor(dataset).map((kind) =>
          tab(titles[kind], written === undefined && kind === question.kind, () => onChange({ kind })),
        )}
        {tab('Pipeline', written !== undefined, () =>
          setState({ pipeline: written ?? pipeline ?? `from ${dataset.key}\n| limit 100` }),
        )}
      </Group>
      {!found && (
        <Notice title={`There is no dataset “${ask.dataset}” here`}>This shows {dataset.key} instead.</Notice>
      )}
      {written === undefined ? (
        <Builder
          {...builder}
          datasets={datasets}
          events={events.data ?? []}
          onDataset={(key) =>
            setState({ ...unpicked, chart: undefined, ask: { dataset: key, kind: question.kind } })
          }
        >
          {pipeline ? (
            <Running pipeline={pipeline} keepsLast height={420}>
              {(answer) => (
                <AnswerPanel
                  answer={answer}
                  datasets={datasets}
                  across={question.columns.length || undefined}
                  empty={<EmptyAnswer {...builder} />}
                  onDrill={(drill) => onChange(drilledQuestion(question, dataset, drill))}
                />
              )}
            </Running>
          ) : events.isLoading ? (
            <Skeleton height={420} role="progressbar" aria-label="Loading" />
          ) : (
            <Panel>
              <Text c="dimmed" size="sm" ta="center" py="xl">
                {prompts[question.kind]}
              </Text>
            </Panel>
          )}
        </Builder>
      ) : (
        <Written pipeline={written} datasets={datasets} />
      )}
    </Stack>
  );
}
