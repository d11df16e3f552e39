import { call, choice, column, type Expression, value } from '../expression.js';
import type { Question } from '../question.js';
import { select, union } from '../relation.js';
import { ofRun } from './enrolment.js';
import { periodsOf } from './periods.js';
import { isBefore, type Study } from './study.js';
import { type Observed, tallyOf } from './tally.js';
import { isCounted, unitsOf } from './units.js';

export function extentOf(study: Study): Question<{ first: Date | null; exposures: number }> {
  const { source, time } = study.exposures;
  return {
    plan: select({
      from: source,
      where: ofRun(study),
      columns: { first: call('min', time), exposures: call('count') },
    }),
    read: ([row]) => ({ first: row?.first as Date | null, exposures: Number(row?.exposures) }),
  };
}

/**
 * The result as it stood at each of the `cuts` and as it stands now, for a study of at most one metric. Units that are
 * crossovers today are left out throughout.
 */
export function historyOf(study: Study, cuts: readonly Date[]): Question<Observed[]> {
  const moments = [...cuts, undefined];
  const metrics = study.metrics.flatMap((metric) => moments.map((cutoff) => ({ ...metric, cutoff })));
  const units = unitsOf({ ...study, metrics });
  const tally = tallyOf({ ...study, metrics }, units);
  const entries = select({
    from: units,
    where: isCounted,
    groups: { entered: column('cell'), step: stepOf(column('exposed'), cuts) },
    columns: { entries: call('count') },
  });
  return {
    plan: union(tally.plan, entries),
    read: (rows) => {
      const { observed } = tally.read(rows);
      const cells = observed.periods.flatMap((period) => period.cells);
      const enrolled = cells.map(() => 0);
      return moments.map((_, step) => {
        for (const row of rows) if (row.step === step) enrolled[Number(row.entered)]! += Number(row.entries);
        return {
          ...observed,
          goals: observed.goals.slice(step, step + 1),
          periods: periodsOf(study.run, (cell) => ({
            units: enrolled[cell]!,
            samples: cells[cell]!.samples.slice(step, step + 1),
          })),
        };
      });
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
