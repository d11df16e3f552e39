import { usable } from '../amount.js';
import { call, column } from '../expression.js';
import { type Columns, type Relation, select } from '../relation.js';
import { type Facts, membersOf, ownedBy, reachOf, valuesOf, withoutRepeats } from './facts.js';
import { ownersOf } from './identity.js';
import type { Part } from './parts.js';
import { type Study, whileLive } from './study.js';

/** As `factsOf`, for parts that all read one stream of a dataset's rows. */
export function datasetFactsOf(
  { run, rowsOf }: Study,
  enrolment: Relation,
  aliases: Relation | null,
  track: readonly Part[],
): Facts {
  const { stream } = track[0]!;
  const [values, members] = [valuesOf(track), membersOf(track)];
  const rows = rowsOf!({ ...stream, dataset: stream.dataset!, values, members });
  const reach = reachOf(track);
  const fields: Columns = {
    ...Object.fromEntries(values.map((text, index) => [`amount${index}`, rows.amount(text)])),
    ...(values.length > 0 && { currency: call('textCode', rows.currency) }),
  };
  const relation = select({
    from: rows.source,
    join: ownedBy(ownersOf({ run, events: rows }, enrolment, aliases), rows.time, reach),
    where: [...rows.scope, ...whileLive(run, rows.time)],
    columns: {
      unit: column('unit', 'owner'),
      at: rows.time,
      start: column('start', 'owner'),
      ...fields,
      ...Object.fromEntries(members.map((unit) => [unit, rows.memberKey(unit)])),
      ...(stream.oncePer && { id: rows.id }),
    },
  });
  return {
    relation: stream.oncePer ? withoutRepeats(relation, Object.keys(fields)) : relation,
    reach,
    conditions: () => [],
    amount: (text) => usable(column(`amount${values.indexOf(text)}`)),
    currency: column('currency'),
  };
}
