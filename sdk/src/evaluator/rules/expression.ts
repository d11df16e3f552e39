import type { Context } from '../answer.js';
import { Compiler } from './compiler.js';
import { malformed } from './operators.js';
import { Run } from './run.js';
import type { Expression, Rules } from './tree.js';

/** For tools that check rules. Null stands for unknown. It throws if the expression uses a segment, a decision or an experiment. */
export function prepareExpression(
  expression: Expression,
  lets: Rules['lets'] = [],
): (context?: Context, profile?: Context) => unknown {
  const closure = new Compiler({ unit: 'userId', salt: '', profileSlot: 0, link: malformed }, lets).compile(
    expression,
  );
  return (context = {}, profile = {}) => {
    const run = new Run(context, {});
    run.profiles = [{ attributes: profile, updatedAt: 0 }];
    return closure(run);
  };
}

export function evaluateExpression(
  expression: Expression,
  context?: Context,
  profile?: Context,
  lets?: Rules['lets'],
): unknown {
  return prepareExpression(expression, lets)(context, profile);
}
