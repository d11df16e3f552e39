import { Button, CloseButton, Group, NativeSelect, SegmentedControl, Stack } from '@mantine/core';
import { ChevronDown } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { Section } from '../../../ui/page';
import { SaveAsSegment } from '../../audiences/save-as-segment';
import { useScope } from '../../team/scope';
import { Actions } from '../answer/actions';
import { Notices } from '../answer/notices';
import { Running } from '../answer/running';
import { useUserLinks } from '../answer/user-links';
import { Picker } from '../builder/picker';
import type { Dataset } from '../fields';
import type { Answer } from '../queries';
import type { Outline } from '../question/outline';
import { joined } from '../question/write';
import { ResultView } from '../result-view';
import { isTemporal } from '../result/charts';
import type { Result, Span } from '../result/result';
import { type ExploreState, looks } from '../state';
import { unpicked, useExploreState } from '../use-state';
import type { Drill } from './drill';
import { FindingList } from './finding-list';
import { focusOf } from './focus';
import { apart, behind, changed } from './pipelines';

interface Props {
  answer: Answer;
  outline: Outline;
  dataset: Dataset;
  pick: readonly Span[];
  onDrill: (drill: Drill) => void;
}

const NEWEST_ROWS = 200;

const labels = { changed: 'What changed', apart: 'What sets it apart', rows: 'Rows' };
const baselines = [
  { value: 'previous', label: 'Against the time just before' },
  { value: 'week', label: 'Against a week earlier' },
  { value: 'year', label: 'Against a year earlier' },
];

function withoutEmptyColumns({ columns, rows }: Result): Result {
  const isKept = columns.map((_, at) => rows.some((row) => row[at] !== null));
  return {
    columns: columns.filter((_, at) => isKept[at]),
    rows: rows.map((row) => row.filter((_, at) => isKept[at])),
  };
}

/** What is behind the selected part of a result. */
export function CloserLook({ answer, outline, dataset, pick, onDrill }: Props): ReactNode {
  const [state, setState] = useExploreState();
  const render = useUserLinks();
  const bounds = focusOf(answer, outline, dataset.time, useScope().project.timeZone, pick);
  const title = bounds.map(({ label }) => label).join(', ');
  const top = useRef<HTMLDivElement>(null);
  useEffect(() => void top.current?.scrollIntoView({ block: 'nearest', behavior: 'smooth' }), [title]);
  if (bounds.length === 0) return null;

  const isTime = bounds.some((bound) => bound.isTime);
  const offered = looks.filter((look) => look !== 'changed' || isTime || answer.period.from !== null);
  const look = offered.find((each) => each === state.look) ?? (isTime ? 'changed' : 'apart');
  const { against = 'previous' } = state;
  const rows = behind(outline, bounds);
  const pipelines = {
    changed: changed(outline, bounds, against),
    apart: apart(outline, bounds),
    rows: joined(rows, ...(dataset.time ? [`sort ${dataset.time} desc`] : []), `limit ${NEWEST_ROWS}`),
  };
  const dimensions = dataset.fields.filter((field) => field.role === 'dimension' && !isTemporal(field));
  return (
    <div ref={top} role="region" aria-label="Closer look">
      <Section
        title={title}
        actions={
          <>
            <Button size="xs" variant="default" onClick={() => onDrill({ bounds })}>
              {isTime && bounds.length === 1 ? 'Zoom in' : 'Keep only this'}
            </Button>
            <Picker
              label="Drill down by"
              size="xs"
              variant="default"
              fw={600}
              rightSection={<ChevronDown size={14} />}
              options={dimensions.map(({ path }) => path)}
              onPick={(split) => onDrill({ bounds, split })}
            >
              Drill down by
            </Picker>
            {dataset.units.userId && <SaveAsSegment pipeline={rows} field={dataset.units.userId} />}
            <CloseButton aria-label="Close the closer look" onClick={() => setState(unpicked)} />
          </>
        }
      >
        <Group justify="space-between" gap="xs">
          <SegmentedControl
            size="xs"
            aria-label="Look at"
            value={look}
            data={offered.map((value) => ({ value, label: labels[value] }))}
            onChange={(value) => setState({ look: value })}
          />
          {look === 'changed' && (
            <NativeSelect
              size="xs"
              aria-label="Compare with"
              value={against}
              data={baselines}
              onChange={({ target }) => setState({ against: target.value as ExploreState['against'] })}
            />
          )}
          {look === 'rows' && <Actions name={dataset.key} pipeline={rows} />}
        </Group>
        <Running pipeline={pipelines[look]} height={180}>
          {(found) => (
            <Stack gap="xs">
              {look === 'rows' ? (
                <ResultView result={withoutEmptyColumns(found)} chart={{ kind: 'table' }} render={render} />
              ) : (
                <FindingList result={found} onDrill={onDrill} />
              )}
              <Notices
                notices={[
                  ...found.notices,
                  ...(look === 'rows' && found.rows.length === NEWEST_ROWS
                    ? [
                        `These are the ${dataset.time ? 'newest' : 'first'} ${NEWEST_ROWS} rows. The export has them all.`,
                      ]
                    : []),
                ]}
              />
            </Stack>
          )}
        </Running>
      </Section>
    </div>
  );
}
