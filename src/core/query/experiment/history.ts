import type { Cell } from '../../report/observations.js';
import { call, choice, column, type Expression, type Running, value } from '../expression.js';
import type { Measure } from '../measure.js';
import { momentsOf, readMoments, type Row } from '../moments.js';
import type { Question } from '../question.js';
import { columnsNamed, type Relation, select, union } from '../relation.js';
import { activityOf, measuresOf, type Placed } from './activity.js';
import { enrolmentOf, ofRun } from './enrolment.js';
import { periodsOf } from './periods.js';
import { goalOf, merge, noMoments, sampleOf, without } from './samples.js';
import { isBefore, type Study } from './study.js';
import type { Observed } from './tally.js';

export function firstExposureOf(study: Study): Question<Date | null> {
  const { source, time } = study.exposures;
  return {
    plan: select({ from: source, where: ofRun(study), columns: { first: call('min', time) } }),
    read: ([row]) => row?.first as Date | null,
  };
}

/**
 * What had happened by the end of each step, for a study of at most one metric. `cuts` divide the steps, so the last
 * step runs to the present. Units that are crossovers today are left out throughout.
 */
export function historyOf(study: Study, cuts: readonly Date[]): Question<Observed[]> {
  const { run, metrics } = study;
  const enrolment = enrolmentOf(study);
  const measures = measuresOf(study);
  const entries = select({
    from: enrolment,
    groups: { cell: column('cell'), step: stepOf(column('exposed'), cuts) },
    columns: { enrolled: call('count') },
  });
  return {
    plan: union(entries, ...measures.map((measure) => changesOf(study, measure, enrolment, cuts))),
    read: (rows) => {
      const histories = new Map<number, Cell[]>();
      const cellAt = (cell: number, step: number): Cell => {
        const history =
          histories.get(cell) ??
          accumulate(
            rows.filter((row) => row.cell === cell),
            measures,
            cuts,
          );
        histories.set(cell, history);
        return history[step] ?? { units: 0, samples: [] };
      };
      return Array.from({ length: cuts.length + 1 }, (_, step) => ({
        variants: run.variants,
        control: run.control,
        goals: metrics.map(goalOf),
        periods: periodsOf(run, (cell) => cellAt(cell, step)),
        crossovers: 0,
        unknownVariants: [],
      }));
    },
  };
}

/** A binary search, which any engine can run whatever it knows of time zones. */
function stepOf(time: Expression, cuts: readonly Date[], offset = 0): Expression {
  const middle = cuts.length >> 1;
  const cut = cuts[middle];
  if (!cut) return value(offset);
  return choice(
    [[isBefore(time, cut), stepOf(time, cuts.slice(0, middle), offset)]],
    stepOf(time, cuts.slice(middle + 1), offset + middle + 1),
  );
}

/** For each cell and step, the moments of its active units' totals `before` and `after` the step. */
function changesOf(study: Study, measure: Placed, enrolment: Relation, cuts: readonly Date[]): Relation {
  const total = (through: Running['through']): Running => ({
    kind: 'running',
    sum: column(measure.total),
    partition: [column('unit')],
    order: column('step'),
    through,
  });
  const totals = select({
    from: activityOf(study, enrolment, (time) => ({ step: stepOf(time, cuts) })),
    columns: { ...columnsNamed(['cell', 'step']), before: total('previous'), after: total('this') },
  });
  return momentsOf(totals, ['cell', 'step'], ['before', 'after']);
}

function accumulate(rows: readonly Row[], measures: readonly Measure[], cuts: readonly Date[]): Cell[] {
  let [units, active] = [0, noMoments];
  return Array.from({ length: cuts.length + 1 }, (_, step) => {
    for (const row of rows.filter((each) => each.step === step)) {
      units += Number(row.enrolled ?? 0);
      active = merge(without(active, readMoments(row, 'before')), readMoments(row, 'after'));
    }
    return { units, samples: measures.map((measure) => sampleOf(measure, active, units)) };
  });
}
