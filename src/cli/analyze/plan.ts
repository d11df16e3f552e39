import {
  type Branch,
  call,
  choice,
  column,
  type Expression,
  is,
  value,
} from '../../core/query/expression.js';
import { momentsNear } from '../../core/query/moments-near.js';
import { momentsOf } from '../../core/query/moments.js';
import { type Columns, columnsNamed, type Relation, select, table } from '../../core/query/relation.js';
import type { Source } from './source.js';

/** What to read in place of a cell's text. Null stands for an empty cell. */
export type Aliases = ReadonlyMap<string, string | null>;

function forEach(
  names: readonly string[],
  suffix: string,
  expression: (name: string) => Expression,
): Columns {
  return Object.fromEntries(names.map((name) => [name + suffix, expression(name)]));
}

export function renamed(name: string, aliases: Aliases): Expression {
  return choice(
    [...aliases].map(([text, alias]): Branch => [is(column(name), text), value(alias)]),
    column(name),
  );
}

/** Null if any of the rows has no value. */
export function wholeSum(name: string): Expression {
  return choice([[call('equals', call('count', column(name)), call('count')), call('sum', column(name))]]);
}

function rowsOf({ view, binary }: Source, kept: readonly string[], aliases: Aliases): Relation {
  // x(x - 1) is 0 for 0 and 1 alone.
  const graded = (name: string): Expression =>
    call('abs', call('multiply', column(name), call('subtract', column(name), value(1))));
  return select({
    from: table(view),
    columns: {
      variant: renamed('variant', aliases),
      ...columnsNamed(kept),
      ...forEach(binary, '_graded', graded),
    },
  });
}

/** One row a unit. `other` differs from `variant` for a unit seen in two. Rows that lack either share a null unit. */
function combined(rows: Relation, metrics: readonly string[], graded: Columns): Relation {
  const where = (present: string, name: string): Expression =>
    choice([[call('has', column(present)), column(name)]]);
  const units = select({
    from: rows,
    groups: { unit: where('variant', 'unit') },
    columns: {
      variant: call('min', column('variant')),
      other: call('max', column('variant')),
      rows: call('count'),
      ...forEach(metrics, '', wholeSum),
      ...graded,
    },
  });
  return select({
    from: units,
    columns: {
      variant: where('unit', 'variant'),
      other: where('unit', 'other'),
      ...columnsNamed(['rows', ...metrics, ...Object.keys(graded)]),
    },
  });
}

/** One row for each variant, or pair of them, with its units, moments, and what tells a proportion from a mean. */
export function planOf(source: Source, aliases: Aliases): Relation {
  const { layout, binary, centres } = source;
  const metrics = layout.numbers.map((field) => field.column);
  const graded = forEach(binary, '_graded', (name) => call('max', column(`${name}_graded`)));
  const [groups, units, rows] =
    layout.unit === undefined
      ? [['variant'], rowsOf(source, metrics, aliases), call('count')]
      : [
          ['variant', 'other'],
          combined(rowsOf(source, ['unit', ...metrics], aliases), metrics, graded),
          call('sum', column('rows')),
        ];
  const events = forEach(binary, '_events', (name) =>
    call('count', choice([[call('less', value(0), column(name, 'unit')), value(true)]])),
  );
  const totals = { rows, ...graded, ...events };
  return centres ? momentsNear(units, groups, centres, totals) : momentsOf(units, groups, metrics, totals);
}
