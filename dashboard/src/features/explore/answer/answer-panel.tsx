import './answer.css';
import { Button, Group, Paper, SegmentedControl, Stack, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { type ReactNode, useMemo } from 'react';
import { formatCount } from '../../../ui/figures';
import { SaveAsSegment } from '../../audiences/save-as-segment';
import { AddToBoard } from '../../boards/add-to-board';
import { useScope } from '../../team/scope';
import type { Dataset } from '../fields';
import { CloserLook } from '../look/closer-look';
import type { Drill } from '../look/drill';
import { behind } from '../look/pipelines';
import type { Answer } from '../queries';
import { outlineOf } from '../question/outline';
import { ResultView } from '../result-view';
import { titleOf } from '../result/cells';
import { chartsFor, kindFor } from '../result/charts';
import { sentenceOf } from '../result/sentence';
import { unpicked, useExploreState } from '../use-state';
import { Actions } from './actions';
import { Explanation, routeNames } from './explanation';
import { Notices } from './notices';
import { useTotals, useUncut } from './use-totals';
import { useUserLinks } from './user-links';

interface Props {
  answer: Answer;
  datasets: readonly Dataset[];
  /** How many dimensions are in the columns. */
  across?: number;
  /** Shown in place of a result without rows. */
  empty?: ReactNode;
  onDrill: (drill: Drill) => void;
}

export function AnswerPanel({ answer, datasets, across, empty, onDrill }: Props): ReactNode {
  const { pipeline, rows, route, tookMs } = answer;
  const [state, setState] = useExploreState();
  const [isExplained, { toggle }] = useDisclosure();
  const outline = useMemo(() => outlineOf(pipeline), [pipeline]);
  const kinds = chartsFor(answer);
  const chart = { kind: kindFor(answer, state.chart), across };
  const totals = useTotals(answer, outline, chart);
  const result = useUncut(answer, outline, chart);
  const { timeZone } = useScope().project;
  const { text, move } = useMemo(() => sentenceOf(answer, timeZone, totals), [answer, timeZone, totals]);
  const isTraceable = outline.by.length > 0 || outline.binned !== undefined;
  const isPlot =
    chart.kind === 'histogram' ||
    (chart.kind !== 'table' && chart.kind !== 'pivot' && outline.by.some(({ bucket }) => bucket));
  const dataset = datasets.find(({ key }) => key === outline.dataset);
  const render = useUserLinks();
  return (
    <Stack>
      <Paper component="section" aria-label="Answer" withBorder p={{ base: 'md', sm: 'lg' }}>
        <Stack>
          {rows.length === 0 ? (
            (empty ?? <Text>{text}</Text>)
          ) : (
            <>
              <Text fz={{ base: 'md', sm: 'lg' }} fw={500} lh={1.45} className="wraps" aria-live="polite">
                {text}{' '}
                {move && isTraceable && (
                  <Button
                    size="compact-sm"
                    variant="light"
                    onClick={() => setState({ ...move, look: 'changed' })}
                  >
                    Why?
                  </Button>
                )}
              </Text>
              <Group justify="space-between" gap="xs">
                {kinds.length > 1 ? (
                  <SegmentedControl
                    size="xs"
                    aria-label="Chart"
                    value={chart.kind}
                    data={kinds.map((name) => ({ value: name, label: titleOf({ name }) }))}
                    onChange={(kind) => setState({ chart: kind })}
                  />
                ) : (
                  <span />
                )}
                <Actions name={outline.dataset} pipeline={pipeline}>
                  <AddToBoard pipeline={pipeline} chart={chart} />
                  {dataset?.units.userId && (isTraceable || outline.measures.length > 0) && (
                    <SaveAsSegment pipeline={behind(outline, [])} field={dataset.units.userId} />
                  )}
                </Actions>
              </Group>
              <ResultView
                result={result}
                chart={chart}
                totals={totals}
                render={render}
                selection={state.pick}
                onSelect={isTraceable ? (pick) => setState({ ...unpicked, pick }) : undefined}
              />
            </>
          )}
          <Notices notices={answer.notices} />
          <Group justify="space-between" gap="xs">
            <Text size="xs" c="dimmed">
              {isTraceable &&
                rows.length > 0 &&
                (isPlot
                  ? 'Click or drag across the chart to see what is behind it.'
                  : 'Click a value to see what is behind it.')}
            </Text>
            <Button
              size="compact-xs"
              variant="subtle"
              color="gray"
              c="dimmed"
              fw={400}
              aria-expanded={isExplained}
              onClick={toggle}
            >
              {formatCount(Math.ceil(tookMs))} ms from {routeNames[route]} · Explain
            </Button>
          </Group>
          {isExplained && <Explanation pipeline={pipeline} />}
        </Stack>
      </Paper>
      {state.pick && dataset && (
        <CloserLook answer={answer} outline={outline} dataset={dataset} pick={state.pick} onDrill={onDrill} />
      )}
    </Stack>
  );
}
