import type { Expression } from '#evaluator';
import type { Expression as Sql } from '../../query/expression.js';
import { Refusal } from '../../refusal.js';
import { type Locate, Translator } from './translate.js';
import { NULL, type Scalar } from './views.js';

export type { Locate } from './translate.js';
export { type Views, columnViews, documentViews } from './views.js';

/** SQL has no way to name a part, so one that is read several times is written out each time. */
const MOST_PARTS = 50_000;

function sizeOf(node: Sql, known: Map<Sql, number>): number {
  const operands =
    node.kind === 'call'
      ? node.operands
      : node.kind === 'choice'
        ? [...node.branches.flat(), node.otherwise]
        : [];
  const isRepeated =
    node.kind === 'call' && /^(finite|least|greatest|divide|remainder|holds|integerText)/.test(node.name);
  if (!known.has(node))
    known.set(
      node,
      1 +
        operands.reduce(
          (sum, operand) => sum + sizeOf(operand, known) * (isRepeated && operand.kind !== 'value' ? 2 : 1),
          0,
        ),
    );
  return known.get(node)!;
}

/**
 * In each row, what the evaluator gives if that is of this type, and otherwise null. As a filter, with the type
 * `boolean`, it keeps the rows that would match. It throws a Refusal for what SQL cannot do with the same meaning.
 */
export function expressionSql(expression: Expression, type: Scalar, locate: Locate): Sql {
  const sql = new Translator(locate).views(expression)[type] ?? NULL;
  if (sizeOf(sql, new Map()) <= MOST_PARTS) return sql;
  throw new Refusal(
    'too-large',
    'not-in-sql',
    'This expression is too large or too deeply nested for a query. Simplify it.',
  );
}
