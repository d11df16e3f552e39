import type { QuantileSample } from '../../stats/moments.js';
import { reachScore } from '../../stats/quantile.js';
import { call, column, type Expression, value, when } from '../expression.js';
import type { Row } from '../moments.js';
import { type Columns, columnsNamed, type Relation, select, shared } from '../relation.js';
import { sameGroup } from './comoments.js';
import { columnsOf, itemsColumn, type Reading } from './reading.js';

const number = (constant: number): Expression => call('toNumber', value(constant));
const squared = (term: Expression): Expression => call('multiply', term, term);

/** Each distinct value `v` of a group, and how many of its values there are `through` that one. */
function ladderOf(values: Relation, groups: readonly string[], v: Expression): Relation {
  const single = select({ from: values, columns: { ...columnsNamed(groups), v } });
  const counted = select({
    from: single,
    where: [call('has', column('v'))],
    groups: columnsNamed([...groups, 'v']),
    columns: { times: call('toNumber', call('count')) },
  });
  const through: Expression = {
    kind: 'running',
    sum: column('times'),
    partition: groups.map((name) => column(name)),
    order: column('v'),
  };
  return shared('ladder', select({ from: counted, columns: { ...columnsNamed([...groups, 'v']), through } }));
}

/** As `percentile_cont`, which engines offer only for a constant level. An aggregate over the ladder. */
function valueAt(level: Expression): Expression {
  const clamped = call('lesser', call('greater', level, number(0)), number(1));
  const place = call('multiply', clamped, call('subtract', column('total', 'of'), number(1)));
  const whole = call('floor', place);
  const after = (skipped: Expression): Expression =>
    call('min', when([call('less', skipped, column('through', 'step'))], column('v', 'step')));
  const below = after(whole);
  const above = call('coalesce', after(call('add', whole, number(1))), below);
  const fraction = call('min', call('subtract', place, whole));
  return call('add', below, call('multiply', fraction, call('subtract', above, below)));
}

/** The variance of the share of events at or below the quantile, whose events come in clusters of one unit each. */
function clustered(): Columns {
  const items = column('items', 'step');
  const [y, d] = [call('countAtMost', items, column('value', 'of')), call('itemCount', items)].map((count) =>
    call('toNumber', call('coalesce', count, value(0))),
  ) as [Expression, Expression];
  const sum = (...factors: Expression[]): Expression => call('sum', call('multiply', ...factors));
  const n = call('toNumber', call('count'));
  const share = call('divide', sum(y), sum(d));
  const squares = call(
    'add',
    call('subtract', sum(y, y), call('multiply', number(2), share, sum(y, d))),
    call('multiply', squared(share), sum(d, d)),
  );
  return {
    n,
    effective: call('divide', squared(sum(d)), sum(d, d)),
    variance: call(
      'divide',
      call('multiply', call('greater', squares, number(0)), n),
      call('multiply', squared(sum(d)), call('subtract', n, number(1))),
    ),
  };
}

/** A row a group that has values: the quantile, and the values at the ends of an interval around its level. */
export function quantileOf(
  values: Relation,
  groups: readonly string[],
  reading: Reading,
  index: number,
): Relation {
  const level = reading.level!;
  const [y, items] = [column(columnsOf(reading, index)[0]!), column(itemsColumn(index))];
  const ladder = ladderOf(values, groups, reading.items ? call('items', items) : y);
  /** Aggregates `rows` beside their group's figures so far, and keeps those. */
  const extend = (known: Relation, kept: string[], rows: Relation, columns: Columns): Relation =>
    select({
      from: rows,
      as: 'step',
      join: { type: 'inner', relation: known, as: 'of', on: sameGroup(groups, 'step', 'of') },
      groups: columnsNamed(groups, 'of'),
      columns: {
        ...Object.fromEntries(kept.map((name) => [name, call('min', column(name, 'of'))])),
        ...columns,
      },
    });

  const sizes = select({
    from: ladder,
    groups: columnsNamed(groups),
    columns: { total: call('max', column('through')) },
  });
  const total = call('min', column('total', 'of'));
  const independent = {
    n: total,
    effective: total,
    variance: call('divide', number(level * (1 - level)), total),
  };
  const centre = extend(sizes, ['total'], ladder, { value: valueAt(number(level)), ...independent });
  const units = select({
    from: values,
    where: [call('has', y)],
    columns: { ...columnsNamed(groups), items },
  });
  const spread = reading.items ? extend(centre, ['total', 'value'], units, clustered()) : centre;

  const reach = call(
    'multiply',
    number(reachScore),
    call('squareRoot', call('coalesce', column('variance', 'of'), number(0))),
  );
  const kept = ['n', 'effective', 'value'];
  const bounds = extend(spread, kept, ladder, {
    lo: valueAt(call('subtract', number(level), reach)),
    hi: valueAt(call('add', number(level), reach)),
  });
  const v = column('v', 'step');
  const within = [call('atLeast', v, column('lo', 'of')), call('atLeast', column('hi', 'of'), v)];
  return extend(bounds, [...kept, 'lo', 'hi'], ladder, {
    distinct: call('count', when(within, v)),
    quantile: call('min', value(index)),
  });
}

export function readQuantile(row: Row = {}): QuantileSample {
  const read = (name: string): number => Number(row[name] ?? 0);
  return {
    n: read('n'),
    effectiveN: read('effective'),
    value: read('value'),
    lo: read('lo'),
    hi: read('hi'),
    distinct: read('distinct'),
  };
}
