import type { Run } from '../../experiment/run.js';
import { call, choice, column, type Expression, is, isIn, value, when } from '../expression.js';
import { type Columns, type Relation, select, top } from '../relation.js';
import { firstCellOf, hasOnePeriod } from './periods.js';
import { isFrom, type Study, whileLive } from './study.js';

/** The most that a result lists: a sender can make up any number. */
export const listedVariants = 200;

/** Which exposures belong to the run, whether or not they name a unit. */
export function sentForRun({ run, isFirstRun, exposures }: Study): Expression[] {
  const byTime = isFirstRun ? value(true) : isFrom(exposures.time, run.startedAt);
  return [
    ...exposures.scope,
    exposures.trusted,
    call('coalesce', is(exposures.run, run.number), byTime),
    ...whileLive(run, exposures.time),
  ];
}

/** Which exposures count for the run. */
export function ofRun(study: Study): Expression[] {
  return [...sentForRun(study), call('has', study.exposures.unitKey(study.run.unit))];
}

/** More than a run can have. A time and a cell are kept as one number, whose least is the first exposure's. */
const CELLS = 2 ** 20;

/** Each is the least or the greatest over a unit's exposures, so that more exposures can be merged in. */
const extremes = { exposed: 'min', lowest: 'min', highest: 'max', entry: 'min', bot: 'max' } as const;

export const enrolmentColumns = ['unit', ...Object.keys(extremes)];

/** One row a `unit`: when it was first `exposed`, whether it was ever as a `bot`, and what `cellOf` reads. */
export function enrolmentOf(study: Study): Relation {
  const { run, exposures } = study;
  const position = choice(run.variants.map((key, index) => [is(exposures.variant, key), value(index)]));
  const moment = call('multiply', call('milliseconds', exposures.time), value(CELLS));
  const seen: Record<string, Expression> = {
    exposed: exposures.time,
    lowest: position,
    highest: position,
    entry: hasOnePeriod(run) ? value(0) : call('add', moment, firstCellOf(run, exposures)),
    bot: exposures.bot,
  };
  return select({
    from: exposures.source,
    where: [...ofRun(study), isIn(exposures.variant, run.variants)],
    groups: { unit: exposures.unitKey(run.unit) },
    columns: Object.fromEntries(
      Object.entries(extremes).map(([name, pick]) => [name, call(pick, seen[name]!)]),
    ),
  });
}

/** One unit's enrolment from two rows of it, of which the second may be missing. */
export function mergedEnrolment(first: string, second: string): Columns {
  const merged = Object.entries(extremes).map(
    ([name, pick]) =>
      [name, call(pick === 'min' ? 'lesser' : 'greater', column(name, first), column(name, second))] as const,
  );
  return { unit: column('unit', first), ...Object.fromEntries(merged) };
}

/** The variant and period of a row of `enrolmentOf`. Null for a unit that was seen in two variants. */
export function cellOf(run: Run): Expression {
  const lowest = column('lowest');
  const cell = hasOnePeriod(run)
    ? lowest
    : call('add', lowest, call('remainder', column('entry'), value(CELLS)));
  return when([call('equals', lowest, column('highest'))], cell);
}

/** The `strays`: the units of each variant `name` that the run does not have. */
export function unknownVariantsOf(study: Study): Relation {
  const { run, exposures } = study;
  return select({
    from: exposures.source,
    where: [...ofRun(study), call('not', isIn(exposures.variant, run.variants))],
    groups: { name: exposures.variant },
    columns: { strays: call('countDistinct', exposures.unitKey(run.unit)) },
    ...top(listedVariants, 'strays', 'name'),
  });
}
