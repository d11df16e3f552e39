import type { Observations } from '../../report/observations.js';
import { sum } from '../../stats/moments.js';
import { call, column } from '../expression.js';
import { measureOf } from '../measure.js';
import { momentsOf, readMoments, type Row } from '../moments.js';
import type { Question } from '../question.js';
import { columnsNamed, select, union } from '../relation.js';
import { activityOf, addedCount, eventCount, Layout } from './activity.js';
import { enrolmentOf, unknownVariantsOf } from './enrolment.js';
import { periodsOf } from './periods.js';
import { goalOf, sampleOf } from './samples.js';
import type { Study } from './study.js';

/** All that the warehouse contributes to a report. */
export type Observed = Pick<
  Observations,
  'variants' | 'control' | 'goals' | 'periods' | 'crossovers' | 'unknownVariants'
>;

export interface Tally {
  observed: Observed;
  /** How many goal events count. */
  events: number;
  /** For each sum, those of its events that held no usable number. */
  skippedValues: { metric: string; events: number }[];
}

/** A run's result from scratch. */
export function tallyOf(study: Study): Question<Tally> {
  const layout = new Layout(study.metrics);
  const enrolment = enrolmentOf(study);
  const values = [eventCount, ...layout.sums];
  const counts = [eventCount, ...layout.sums.map(addedCount)];
  const activity = select({
    from: activityOf(study, layout, enrolment),
    columns: columnsNamed(['cell', 'event', ...values, ...counts]),
  });
  const totals = Object.fromEntries(counts.map((name) => [name, call('sum', column(name, 'unit'))]));
  return {
    plan: union(
      select({ from: enrolment, groups: columnsNamed(['cell']), columns: { enrolled: call('count') } }),
      unknownVariantsOf(study),
      ...(study.metrics.length > 0 ? [momentsOf(activity, ['cell', 'event'], values, totals)] : []),
    ),
    read: (rows) => readTally(study, layout, rows),
  };
}

function readTally({ run, metrics }: Study, layout: Layout, rows: readonly Row[]): Tally {
  const total = (some: readonly Row[], name: string): number =>
    sum(some.map((row) => Number(row[name] ?? 0)));
  const byEvent = (event: string): Row[] => rows.filter((row) => row.event === layout.events.indexOf(event));
  const enrolled = (cell: number | null): number =>
    total(
      rows.filter((row) => row.cell === cell),
      'enrolled',
    );
  const measures = metrics.map((metric) => {
    const measure = measureOf(metric);
    return { ...measure, key: metric.key, column: layout.columnOf(measure), rows: byEvent(metric.event) };
  });

  const periods = periodsOf(run, (cell) => {
    const units = enrolled(cell);
    const samples = measures.map((measure) => {
      const active = measure.rows.find((row) => row.cell === cell) ?? {};
      return sampleOf(measure, readMoments(active, measure.column), units);
    });
    return { units, samples };
  });
  const unknownVariants = rows
    .flatMap(({ name, units }) => (typeof name === 'string' ? { key: name, units: Number(units) } : []))
    .sort((a, b) => b.units - a.units || (a.key < b.key ? -1 : 1));
  const skippedValues = measures
    .filter((measure) => measure.sum !== undefined)
    .map(({ key, rows, column }) => ({
      metric: key,
      events: total(rows, eventCount) - total(rows, addedCount(column)),
    }))
    .filter(({ events }) => events > 0);

  const { variants, control } = run;
  return {
    observed: {
      variants,
      control,
      goals: metrics.map(goalOf),
      periods,
      crossovers: enrolled(null),
      unknownVariants,
    },
    events: total(rows, eventCount),
    skippedValues,
  };
}
