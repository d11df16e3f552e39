import { choice, column, is, value } from '../expression.js';
import { columnsNamed, type Relation, select } from '../relation.js';
import { cellOf, enrolmentColumns, enrolmentOf } from './enrolment.js';
import type { Study } from './study.js';
import { isCounted } from './units.js';

/** One row for each unit that the run's result counts: its `key`, its `variant` and when it was first `exposed`. */
export function membershipOf(study: Study): Relation {
  const { run } = study;
  return select({
    from: select({
      from: enrolmentOf(study),
      columns: { ...columnsNamed(enrolmentColumns), cell: cellOf(run) },
    }),
    where: isCounted,
    columns: {
      key: column('unit'),
      variant: choice(run.variants.map((key, at) => [is(column('lowest'), at), value(key)])),
      exposed: column('exposed'),
    },
  });
}
