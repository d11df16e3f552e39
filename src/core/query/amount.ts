import { call, type Expression, value, when } from './expression.js';

/** Below this, the cubes of sums and the squares of variances stay finite. */
const largestAmount = 1e50;

/** Null in place of NaN, an infinity or a number that would overflow. */
export function usable(amount: Expression): Expression {
  return when([call('less', call('abs', amount), value(largestAmount))], amount);
}
