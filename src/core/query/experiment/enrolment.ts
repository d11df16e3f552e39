import { call, choice, column, type Expression, is, isIn, value } from '../expression.js';
import { type Relation, select, shared } from '../relation.js';
import { firstCellOf, hasOnePeriod } from './periods.js';
import { isFrom, type Study, whileLive } from './study.js';

/** The most that a result lists: a sender can make up any number. */
export const listedVariants = 200;

/** Which exposures count for the run. */
export function ofRun({ run, isFirstRun, exposures }: Study): Expression[] {
  const byTime = isFirstRun ? value(true) : isFrom(exposures.time, run.startedAt);
  return [
    ...exposures.scope,
    exposures.trusted,
    call('coalesce', is(exposures.run, run.number), byTime),
    ...whileLive(run, exposures.time),
    call('has', exposures.unitKey(run.unit)),
  ];
}

/** One row a `unit`: when it was first `exposed`, and its `cell`, which is null if it was seen in two variants. */
export function enrolmentOf(study: Study): Relation {
  const { run, exposures } = study;
  const position = choice(run.variants.map((key, index) => [is(exposures.variant, key), value(index)]));
  const seen = select({
    from: exposures.source,
    where: [...ofRun(study), isIn(exposures.variant, run.variants)],
    columns: {
      unit: exposures.unitKey(run.unit),
      at: exposures.time,
      position,
      firstCell: firstCellOf(run, exposures),
    },
  });
  const [lowest, highest] = [call('min', column('position')), call('max', column('position'))];
  const cell = hasOnePeriod(run)
    ? lowest
    : call('add', lowest, call('earliest', column('firstCell'), column('at')));
  return shared(
    'enrolment',
    select({
      from: seen,
      groups: { unit: column('unit') },
      columns: {
        exposed: call('min', column('at')),
        cell: choice([[call('equals', lowest, highest), cell]]),
      },
    }),
  );
}

/** The `units` of each variant `name` that the run does not have. */
export function unknownVariantsOf(study: Study): Relation {
  const { run, exposures } = study;
  return select({
    from: exposures.source,
    where: [...ofRun(study), call('not', isIn(exposures.variant, run.variants))],
    groups: { name: exposures.variant },
    columns: { units: call('countDistinct', exposures.unitKey(run.unit)) },
    top: { count: listedVariants, by: 'units' },
  });
}
