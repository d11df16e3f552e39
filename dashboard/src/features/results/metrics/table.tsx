import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { type Column, DataTable } from '../../../ui/data-table';
import { countOf, formatPercentile } from '../../../ui/figures';
import { unitOfRatio } from '../../metrics/description';
import type { Metric } from '../../metrics/metrics';
import { boundedOf, formatDifference, formatLift, formatMean, formatRange } from '../effects';
import { IntervalPlot, reachOf } from '../interval-plot';
import type { Goal } from '../results';
import { Figure } from './figure';
import { Notes } from './notes';
import { hasSeveralVariants, type Report, type Row, rowsOf } from './rows';
import { lookOf, Verdict } from './verdict';

const LONGEST_TITLE = 24;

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

function measureOf({ key, type, level, direction }: Goal, definitions: readonly Metric[]): string {
  const measure = {
    proportion: 'share of units',
    mean: 'average per unit',
    ratio: unitOfRatio(definitions.find((metric) => metric.key === key)),
    quantile: formatPercentile(100 * (level ?? 0)),
  }[type];
  return direction === 'decrease' ? `${measure}, lower is better` : measure;
}

/** The lift beyond which a guardrail is harmed. */
function limitOf({ margin, direction }: Goal): number | undefined {
  return margin ? (direction === 'decrease' ? margin : -margin) : undefined;
}

function titleOf(variant: string | undefined, otherwise: string): string {
  return variant && variant.length <= LONGEST_TITLE ? variant : otherwise;
}

export function faultOf({ ok }: Report['health']): string | undefined {
  return ok ? undefined : 'Not to be trusted: a health check failed.';
}

interface TableProps {
  label: string;
  report: Report;
  /** They name what a ratio is of. */
  definitions?: readonly Metric[];
}

export function MetricTable({ label, report, definitions = [] }: TableProps): ReactNode {
  const { metrics, control, health } = report;
  const isSeveral = hasSeveralVariants(metrics);
  const name = ({ metric, variant }: Row): ReactNode => (
    <Figure note={measureOf(metric, definitions)}>
      {isSeveral ? `${metric.name}: ${variant}` : metric.name}
    </Figure>
  );
  const rows = rowsOf(metrics).map((row) => ({
    ...row,
    fault: faultOf(health),
    explanation: 'None: see the note below.',
  }));
  return (
    <>
      <ComparisonTable label={label} control={control} rows={rows} first={{ title: 'Metric', cell: name }} />
      {health.ok && <Notes metrics={metrics} control={control} />}
    </>
  );
}

interface Props<Item> {
  label: string;
  control: string;
  rows: readonly Item[];
  /** The column that says what each row is of. */
  first: Column<Item>;
}

/** A row's `fault` says why its figures must not be believed. */
export function ComparisonTable<Item extends Row & { fault: string | undefined }>({
  label,
  control,
  rows,
  first,
}: Props<Item>): ReactNode {
  const isSeveral = rows.some(({ variant }) => variant !== rows[0]?.variant);
  const reach = reachOf(
    rows.flatMap(({ adjustedLift }) => boundedOf(adjustedLift) ?? []),
    rows.flatMap(({ metric }) => metric.margin ?? []),
  );
  const plot = (row: Item): ReactNode => {
    const interval = boundedOf(row.adjustedLift);
    if (interval && !row.fault)
      return (
        <IntervalPlot
          interval={interval}
          reach={reach}
          color={lookOf(row).color}
          limit={limitOf(row.metric)}
        />
      );
    return (
      <Text size="xs" c="dimmed">
        {row.fault ?? row.explanation}
      </Text>
    );
  };
  const mean = (value: number | null, units: number, { metric }: Row): ReactNode => (
    <Figure note={countOf(units, 'unit')}>{formatMean(value, metric)}</Figure>
  );
  return (
    <DataTable
      label={label}
      rows={rows}
      rowKey={(_, position) => position}
      columns={[
        { ...first, width: '18%' },
        {
          title: titleOf(control === 'control' ? undefined : `${control} (control)`, 'Control'),
          width: '13.5%',
          cell: (row) => mean(row.controlMean, row.controlUnits, row),
        },
        {
          title: titleOf(isSeveral ? undefined : rows[0]?.variant, 'Variant'),
          width: '10%',
          cell: (row) => mean(row.mean, row.units, row),
        },
        {
          title: 'Difference',
          width: '16%',
          cell: ({ adjustedDifference, metric }) => (
            <Effect figures={adjustedDifference} format={(value) => formatDifference(value, metric)} />
          ),
        },
        {
          title: 'Lift',
          width: '13.5%',
          cell: (row) => <Effect figures={row.adjustedLift} format={formatLift} />,
        },
        { title: 'Likely range of the lift', width: '15%', wide: true, cell: plot },
        { title: 'Verdict', width: '14%', cell: (row) => <Verdict row={row} isTrusted={!row.fault} /> },
      ]}
    />
  );
}
