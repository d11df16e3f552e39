import { call as sql, column, type Expression, value, when } from '../../query/expression.js';
import { columnsNamed, select } from '../../query/relation.js';
import type { Bench, Operator } from '../operator.js';
import type { Rows } from '../rows.js';
import type { Formula, Named } from '../stages.js';
import type { Cell } from '../table.js';
import { checkUsage, numeric } from './arguments.js';
import { dimensionsOf } from './dimensions.js';
import { isDistinctCount } from './measures.js';
import { figures, resultOf, valueColumns } from './result.js';

/** The measure's total on one side of the condition, and how many rows that rests on. */
interface Side {
  readonly total: number;
  readonly rows: number;
}

const MOST_VALUES = 20;
/** Many values are tried, so a difference counts only beyond this many standard errors. */
const MARGIN = 3;

/** Of the gap between two shares: the larger of Agresti and Caffo's, and what it would be if there were no gap. */
function errorOf(sides: readonly [share: number, rows: number][]): number {
  const spread = (share: number): number => Math.max(share * (1 - share), 0);
  const total = (term: (share: number, rows: number) => number): number =>
    sides.reduce((sum, side) => sum + term(...side), 0);
  const pooled = total((share, rows) => share * rows) / total((_, rows) => rows);
  const eased = total((share, rows) => spread((share * rows + 1) / (rows + 2)) / (rows + 2));
  return Math.sqrt(
    Math.max(
      eased,
      total((_, rows) => spread(pooled) / rows),
    ),
  );
}

/** From rows of a value, a side and the measure: the values whose shares of the two sides differ most, with those shares. */
function widestGaps(grouped: Rows, inside: Side, outside: Side, bench: Bench): Rows {
  const { relation, columns } = grouped.frame();
  const share = (side: Expression, { total }: Side): Expression =>
    sql('divide', sql('coalesce', sql('sum', when([side], column('c2'))), value(0)), value(total));
  const shares = select({
    from: relation,
    groups: { c0: column('c0') },
    columns: { c1: share(column('c1'), inside), c2: share(sql('not', column('c1')), outside) },
  });
  const order = [
    { by: sql('abs', sql('subtract', column('c1'), column('c2'))), descending: true },
    { by: column('c0'), descending: false },
  ];
  return bench.rowsOf({
    relation: select({ from: shares, columns: columnsNamed(['c0', 'c1', 'c2']), order, limit: MOST_VALUES }),
    columns: [columns[0]!, ...figures('inside', 'outside')],
  });
}

/** What shares are taken of: the measure if it is a sum or a count, and otherwise rows. */
function sharedOf(input: Rows, measure: Formula | undefined, bench: Bench): Formula {
  if (!measure) return bench.formula('count()');
  numeric(input, measure);
  if (input.group([], [{ formula: measure }]).columns[0]!.additive || isDistinctCount(input, measure, bench))
    return measure;
  bench.notice(
    'This measure is no sum or count, so the shares are of rows. contribution explains how a ratio moved.',
  );
  return bench.formula('count()');
}

/** Of equal scores, first what there is more of, and a name before a number or an empty value. */
function precedence([, cell, inside, outside]: Cell[]): number {
  return 2 * Number(inside! > outside!) + Number(typeof cell === 'string');
}

export const distinguish: Operator = {
  name: 'distinguish',
  signature: 'distinguish(condition, measure = count()) by fields',
  description: 'Ranks the values that set the rows which meet a condition apart from those which do not.',

  async apply(input, call, by, bench) {
    checkUsage(distinguish, call, { args: [1, 1], options: ['measure'] });
    const condition = call.args[0]!;
    const picked = input.where(condition);
    for (const { formula } of by) input.group([{ formula }], []);
    const side: Named = { name: '__inside', formula: condition };
    const measure: Named = { name: '__measure', formula: sharedOf(input, call.options.measure, bench) };
    const columns = [...valueColumns, ...figures('inside', 'outside', 'score')];

    const totals = await bench.fetch(
      input.group([side], [measure, { name: '__rows', formula: bench.formula('count()') }]),
    );
    const [inside, outside] = [true, false].map((is): Side | undefined => {
      const [, total, rows] = (totals.rows.find(([cell]) => cell === is) ?? []) as number[];
      return total
        ? {
            total,
            rows: call.options.measure && isDistinctCount(input, measure.formula, bench) ? total : rows!,
          }
        : undefined;
    });
    if (!inside || !outside) {
      bench.notice(`There is nothing ${inside ? 'outside' : 'inside'} the selection to compare.`);
      return resultOf(bench, call, columns, []);
    }

    const rows: Cell[][] = [];
    for (const { label, formula } of await dimensionsOf(picked, by, [condition], bench)) {
      const grouped = input.group([{ name: '__value', formula }, side], [measure]);
      const gaps = await bench.fetch(widestGaps(grouped, inside, outside, bench));
      for (const [cell, a, b] of gaps.rows as [Cell, number, number][]) {
        const score =
          Math.abs(a - b) -
          MARGIN *
            errorOf([
              [a, inside.rows],
              [b, outside.rows],
            ]);
        if (score > 0) rows.push([label, cell, a, b, Number(score.toFixed(6))]);
      }
    }
    if (rows.length === 0) bench.notice('No value sets the selection apart by more than chance would.');
    rows.sort((a, b) => (b[4] as number) - (a[4] as number) || precedence(b) - precedence(a));
    return resultOf(bench, call, columns, rows);
  },
};
