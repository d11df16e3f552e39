import { call, column, type Expression, value } from '../expression.js';
import type { Period } from '../period.js';
import { columnsNamed, type Relation, select, shared, union } from '../relation.js';
import { entriesOf, timeFrom } from './times.js';

export interface Step {
  readonly name: string;
  /** The rows of a `TimesNeed`. Only the first step's have the keys. */
  readonly times: Relation;
  /** Whether one row could be both this step and an earlier one. It must then come later than the step before. */
  readonly mayRepeat: boolean;
}

export interface Funnel {
  readonly steps: readonly Step[];
  readonly keys: readonly string[];
  readonly period: Period;
  /** How many milliseconds a unit has from its first step. */
  readonly within: number | null;
}

const reached = column('reached');

/** Each `unit` with its `keys`, when it `reached` the first step, and the `deadline` for the others. */
function entered({ steps, keys, period, within }: Funnel): Relation {
  const end = value(period.until ?? Number.MAX_SAFE_INTEGER);
  return select({
    from: entriesOf(steps[0]!.times, keys, period),
    columns: {
      ...columnsNamed([...keys, 'unit', 'reached']),
      deadline: within === null ? end : call('lesser', end, call('add', reached, value(within))),
    },
  });
}

/** Those of the units that take the next step, each as early as it can. */
function advanced(units: Relation, { times, mayRepeat }: Step, keys: readonly string[]): Relation {
  const on = call('equals', column('unit', 'step'), column('unit', 'before'));
  const since = column('reached', 'before');
  const next = select({
    from: times,
    as: 'step',
    join: { type: 'inner', relation: units, as: 'before', on },
    groups: columnsNamed([...keys, 'unit', 'deadline'], 'before'),
    columns: { reached: call('min', timeFrom(mayRepeat ? call('add', since, value(1)) : since)) },
  });
  return select({
    from: next,
    where: [call('less', reached, column('deadline'))],
    columns: columnsNamed([...keys, 'unit', 'deadline', 'reached']),
  });
}

/** A row for each combination of the keys and each `step`: its `name`, its `units`, and those `entered` and `before` it. */
export function funnelOf(funnel: Funnel): Relation {
  const { steps, keys } = funnel;
  const stages = [shared('step1', entered(funnel))];
  for (const step of steps.slice(1))
    stages.push(shared(`step${stages.length + 1}`, advanced(stages.at(-1)!, step, keys)));

  const counted = stages.map((from, index) =>
    select({ from, groups: columnsNamed(keys), columns: { [`units${index}`]: call('count') } }),
  );
  const counts = steps.map((_, index) => call('coalesce', call('max', column(`units${index}`)), value(0)));
  const totals = select({
    from: union(...counted),
    groups: columnsNamed(keys),
    columns: {
      entered: counts[0]!,
      counts: call('list', ...counts),
      earlier: call('list', value(null), ...counts.slice(0, -1)),
    },
  });
  const each = (items: Expression[]): Expression => call('items', call('list', ...items));
  return select({
    from: totals,
    columns: {
      ...columnsNamed([...keys, 'entered']),
      step: each(steps.map((_, index) => value(index + 1))),
      name: each(steps.map(({ name }) => value(name))),
      units: call('items', column('counts')),
      before: call('items', column('earlier')),
    },
  });
}
