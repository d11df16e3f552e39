import { call, choice, column, type Expression, value } from '../query/expression.js';
import type { Total } from '../query/need.js';
import { plainFieldsOf, type Rewrite, setOf } from './fields.js';
import { isSame } from './reading.js';

/** An expression whose totals are kept, and which of them. */
export interface Amount {
  readonly value: Expression;
  readonly of: readonly Total['of'][];
}

export const ROWS = column('rows');

/** Totals that cost next to nothing once the first is kept, and that its type is sure to have. */
const companions = {
  count: ['count'],
  min: ['count', 'max', 'min'],
  max: ['count', 'max', 'min'],
  sum: ['count', 'max', 'min', 'sum'],
} as const;

/**
 * Parts a total into the conditions on other fields that it is taken under, which can be decided from keys whatever
 * their constants, and the amount itself.
 */
export function parted({ of, value: whole }: Total): { conditions: Expression[]; amounts: Amount[] } {
  const fields = plainFieldsOf(whole ? [whole] : []);
  if (!whole || fields.length === 0) return { conditions: [], amounts: [] };
  if (whole.kind === 'choice') {
    const results = [...whole.branches.map(([, result]) => result), whole.otherwise];
    if (plainFieldsOf(results).length < fields.length) {
      const parts = results.map((result) => parted({ of, value: result }));
      return {
        conditions: [
          ...whole.branches.map(([condition]) => condition),
          ...parts.flatMap((part) => part.conditions),
        ],
        amounts: parts.flatMap((part) => part.amounts),
      };
    }
  }
  return { conditions: [], amounts: [{ value: whole, of: companions[of] }] };
}

export function amountSet(amounts: readonly Amount[]): Amount[] {
  return setOf(amounts.map((amount) => amount.value)).map((node) => {
    const totals = amounts.flatMap((amount) => (isSame(amount.value, node) ? amount.of : []));
    return { value: node, of: [...new Set(totals)].sort() };
  });
}

/** What one row of a roll-up adds to a total. Its columns are `rows`, and `sum0` for the first amount's sum and so on. */
export function rolledShare(
  { of, value: node }: Total,
  amounts: readonly Amount[],
  fromKeys: Rewrite,
): Expression | undefined {
  if (!node) return ROWS;
  const index = amounts.findIndex((amount) => amount.of.includes(of) && isSame(amount.value, node));
  if (index >= 0) return column(of + index);
  const keyed = fromKeys(node);
  if (keyed && of === 'count') return choice([[call('has', keyed), ROWS]], value(0));
  if (keyed) return of === 'sum' ? call('multiply', keyed, ROWS) : keyed;
  if (node.kind !== 'choice') return undefined;
  const shareOf = (result: Expression): Expression | undefined =>
    rolledShare({ of, value: result }, amounts, fromKeys);
  const branches = node.branches.flatMap(([condition, result]) => {
    const [decided, share] = [fromKeys(condition), shareOf(result)];
    return decided && share ? [[decided, share] as const] : [];
  });
  const otherwise = shareOf(node.otherwise);
  return otherwise && branches.length === node.branches.length ? choice(branches, otherwise) : undefined;
}
