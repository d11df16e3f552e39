import type { Observations } from '../../report/observations.js';
import { sum } from '../../stats/moments.js';
import { call, choice, column, type Expression, value } from '../expression.js';
import { momentsOf, readMoments, type Row } from '../moments.js';
import type { Question } from '../question.js';
import { columnsNamed, type Relation, select, union } from '../relation.js';
import { activityOf, measuresOf } from './activity.js';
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
  const enrolment = enrolmentOf(study);
  return {
    plan: union(
      select({ from: enrolment, groups: columnsNamed(['cell']), columns: { enrolled: call('count') } }),
      unknownVariantsOf(study),
      ...(study.metrics.length > 0 ? [cellsOf(study, enrolment)] : []),
    ),
    read: (rows) => readTally(study, rows),
  };
}

/** A mean needs its moments. A proportion needs only their `n`, the number of units with an event. */
function cellsOf(study: Study, enrolment: Relation): Relation {
  const measures = measuresOf(study);
  const means = new Set<string>();
  const totals: Record<string, Expression> = {};
  for (const { type, count, total, added } of measures) {
    const events = column(count, 'unit');
    totals[count] = call('sum', events);
    totals[added] = call('sum', column(added, 'unit'));
    if (type === 'mean') means.add(total);
    else totals[`any_${count}_n`] = call('count', choice([[call('less', value(0), events), events]]));
  }
  return momentsOf(activityOf(study, enrolment), ['cell'], [...means], totals);
}

function readTally(study: Study, rows: readonly Row[]): Tally {
  const { run, metrics } = study;
  const measures = measuresOf(study);
  const total = (name: string, some = rows): number => sum(some.map((row) => Number(row[name] ?? 0)));
  const ofCell = (cell: number | null): Row[] => rows.filter((row) => row.cell === cell);
  const enrolled = (cell: number | null): number => total('enrolled', ofCell(cell));

  const periods = periodsOf(run, (cell) => {
    const units = enrolled(cell);
    const active = ofCell(cell).find((row) => row.enrolled === null) ?? {};
    const samples = measures.map((measure) => {
      const name = measure.type === 'mean' ? measure.total : `any_${measure.count}`;
      return sampleOf(measure, readMoments(active, name), units);
    });
    return { units, samples };
  });
  const unknownVariants = rows
    .flatMap(({ name, units }) => (typeof name === 'string' ? { key: name, units: Number(units) } : []))
    .sort((a, b) => b.units - a.units || (a.key < b.key ? -1 : 1));
  const skippedValues = measures
    .map(({ key, count, added }) => ({ metric: key, events: total(count) - total(added) }))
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
    events: sum([...new Set(measures.map(({ count }) => count))].map((count) => total(count))),
    skippedValues,
  };
}
