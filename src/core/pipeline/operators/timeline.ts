import { z } from 'zod';
import { linksTo } from '../../query/behaviour/people.js';
import { call, column, type Expression, lacks, value } from '../../query/expression.js';
import { type Relation, select, shared, single, union } from '../../query/relation.js';
import { Refusal } from '../../refusal.js';
import type { Bench, Operator } from '../operator.js';
import type { Rows } from '../rows.js';
import { faultAt } from '../syntax.js';
import type { ResultColumn } from '../table.js';
import { checkUsage, constantOf } from './arguments.js';
import { linkedIn } from './behaviour/followed.js';

const types = {
  time: 'time',
  type: 'text',
  event: 'text',
  experiment: 'text',
  variant: 'text',
  userId: 'text',
  anonymousId: 'text',
  properties: 'any',
  context: 'any',
} as const;

const names = Object.keys(types);
const columns = Object.entries(types).map(([name, type]): ResultColumn => ({
  name,
  type,
  role: 'dimension',
}));
const idSchema = z.union([z.string().min(1), z.int().transform(String)]);

/** Such an event is stored as an exposure too. */
const isNoExposure = 'not has(event) or event != "Experiment Viewed"';
const none = 'lower(null)';

interface Person {
  readonly key: Expression;
  /** The `anonymous` ids under which rows without a user are theirs. */
  readonly others: Relation;
}

/** `formulas` has the columns that are not the dataset's fields of that name. */
function ownRows(
  rows: Rows,
  otherId: string,
  formulas: Record<string, string>,
  { key, others }: Person,
  bench: Bench,
): Relation[] {
  const shown = names.map((name) => bench.formula(formulas[name] ?? name));
  const from = rows.values(['userId', otherId].map(bench.formula), shown);
  const kept = Object.fromEntries(names.map((_, at) => [`c${at}`, column(`c${at + 2}`)]));
  const on = call('equals', column('c1'), column('anonymous'));
  return [
    select({ from, where: [call('equals', column('c0'), key)], columns: kept }),
    select({
      from,
      join: { type: 'semi', relation: others, as: 'other', on },
      where: [lacks(column('c0'))],
      columns: kept,
    }),
  ];
}

function exposuresIn({ period }: Rows, bench: Bench): Rows | undefined {
  try {
    return bench.dataset('exposures').during(period);
  } catch (error) {
    if (!(error instanceof Refusal) || !bench.world.viewer) throw error;
    bench.notice('Exposures are hidden from you.');
    return undefined;
  }
}

export const timeline: Operator = {
  name: 'timeline',
  signature: 'timeline("u1")',
  description: "One user's events and exposures, newest first, with those from before they signed in.",

  apply(input, written, by, bench) {
    checkUsage(timeline, written, { args: [1, 1], options: [], noBy: by });
    const id = constantOf(
      written.args[0],
      idSchema,
      'Give a user id or an anonymous id, as in timeline("u1").',
    );
    const linked = linkedIn(input.model, bench);
    if (!linked)
      throw faultAt(
        written,
        'no-unit',
        'timeline reads events with their ids. Write from events | timeline("u1").',
      );

    const key = call('idKey', value(id));
    const others = shared(
      'ids',
      union(linksTo(linked, key), select({ from: single, columns: { anonymous: key } })),
    );
    const events = input.where(bench.formula(isNoExposure));
    const exposures = exposuresIn(input, bench);
    const relation = union(
      ...ownRows(events, 'anonymousId', { experiment: none, variant: none }, { key, others }, bench),
      ...(exposures
        ? ownRows(exposures, 'unitId', { type: '"exposure"', event: none }, { key, others }, bench)
        : []),
    );
    return bench.rowsOf({ relation, columns }).sort([{ formula: bench.formula('time'), descending: true }]);
  },
};
