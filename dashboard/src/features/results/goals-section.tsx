import { Badge, SegmentedControl, Stack, Text } from '@mantine/core';
import { CircleDashed, Minus, ThumbsDown, ThumbsUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { DataTable } from '../../ui/data-table';
import { countOf } from '../../ui/figures';
import { Section } from '../../ui/page';
import { boundedOf, formatDifference, formatLift, formatMean, formatP, formatRange } from './effects';
import { IntervalPlot, reachOf } from './interval-plot';
import type { Comparison, Goal, Result } from './results';
import { useView } from './view';

const verdicts = {
  better: { label: 'Better', color: 'teal', Icon: ThumbsUp },
  worse: { label: 'Worse', color: 'red', Icon: ThumbsDown },
  flat: { label: 'No clear change', color: 'gray', Icon: Minus },
  no_verdict: { label: 'No verdict', color: 'gray', Icon: CircleDashed },
};

type Row = Comparison & { goal: Goal };

function Figure({ note, children }: { note?: ReactNode; children: ReactNode }): ReactNode {
  return (
    <Stack gap={2} align="flex-start">
      <Text component="div" size="sm" fw={500}>
        {children}
      </Text>
      <Text size="xs" c="dimmed">
        {note}
      </Text>
    </Stack>
  );
}

function Effect({
  figures,
  format,
}: {
  figures: Row['adjustedDifference'] | null;
  format: (value: number) => string;
}): ReactNode {
  const interval = boundedOf(figures);
  return (
    <Figure note={interval && formatRange(interval, format)}>
      {typeof figures?.estimate === 'number' ? format(figures.estimate) : '–'}
    </Figure>
  );
}

function Verdict({ verdict, adjustedP }: Row): ReactNode {
  const { label, color, Icon } = verdicts[verdict];
  return (
    <Figure note={adjustedP !== null && formatP(adjustedP)}>
      <Badge color={color} leftSection={<Icon size={11} />}>
        {label}
      </Badge>
    </Figure>
  );
}

export function GoalsSection({ result }: { result: Result }): ReactNode {
  const [view, setView] = useView();
  const later = view.data === 'all' ? result.later : null;
  const { metrics, regime } = later ?? result;
  const rows = metrics.flatMap((goal) =>
    goal.comparisons.map((comparison): Row => ({ ...comparison, goal })),
  );
  if (rows.length === 0)
    return (
      <Section
        title="Goals"
        lead="This experiment has no goal. Edit it to add one: the events so far will count."
      />
    );

  const reach = reachOf(rows.flatMap(({ adjustedLift }) => boundedOf(adjustedLift) ?? []));
  const plot = (row: Row): ReactNode => {
    const interval = boundedOf(row.adjustedLift);
    if (interval && result.health.ok)
      return <IntervalPlot interval={interval} reach={reach} color={verdicts[row.verdict].color} />;
    return (
      <Text size="xs" c="dimmed">
        {result.health.ok ? row.explanation : 'Not to be trusted: a health check failed.'}
      </Text>
    );
  };
  const switcher = result.later && (
    <SegmentedControl
      aria-label="Data"
      size="xs"
      value={later ? 'all' : 'final'}
      data={[
        { value: 'final', label: 'Final look' },
        { value: 'all', label: 'All data so far' },
      ]}
      onChange={(value) => setView({ data: value === 'all' ? value : undefined })}
    />
  );
  return (
    <Section
      title="Goals"
      actions={switcher}
      lead={later && 'This includes data that came after the final look. It does not change the answer.'}
    >
      <DataTable
        label="Goals"
        rows={rows}
        rowKey={({ goal, variant }) => `${goal.key} ${variant}`}
        columns={[
          {
            title: 'Goal',
            width: '23%',
            cell: ({ goal, variant }) => (
              <Figure
                note={`${variant} vs ${result.control}${goal.direction === 'decrease' ? ', lower is better' : ''}`}
              >
                {goal.name}
              </Figure>
            ),
          },
          {
            title: 'Control',
            cell: (row) => (
              <Figure note={countOf(row.controlUnits, 'unit')}>
                {formatMean(row.controlMean, row.goal)}
              </Figure>
            ),
          },
          {
            title: 'Variant',
            cell: (row) => (
              <Figure note={countOf(row.units, 'unit')}>{formatMean(row.mean, row.goal)}</Figure>
            ),
          },
          {
            title: 'Difference',
            cell: (row) => (
              <Effect
                figures={row.adjustedDifference}
                format={(value) => formatDifference(value, row.goal)}
              />
            ),
          },
          { title: 'Lift', cell: (row) => <Effect figures={row.adjustedLift} format={formatLift} /> },
          { title: 'Likely range of the lift', width: '19%', wide: true, cell: plot },
          {
            title: 'Verdict',
            cell: (row) =>
              result.health.ok ? (
                <Verdict {...row} />
              ) : (
                <Verdict {...row} verdict="no_verdict" adjustedP={null} />
              ),
          },
        ]}
      />
      <Text size="xs" c="dimmed">
        {result.health.ok && 'A range that stays clear of the zero line is evidence of a real effect. '}
        {regime.description}
      </Text>
    </Section>
  );
}
