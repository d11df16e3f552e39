import type { Expression, Json } from '#evaluator';

// The engine's logic has two values and ours three. Each expression built here is true exactly when the engine's
// condition is, and false or unknown otherwise.

export const literal = (value: Json): Expression => ({ op: 'value', value });

/** With no parts, `and` is true and `or` false. */
export function combined(op: 'and' | 'or', parts: readonly Expression[]): Expression {
  const decisive = op === 'or';
  const args = parts
    .flatMap((part) => (part.op === op ? part.args : [part]))
    .filter((part) => part.op !== 'value' || part.value === decisive);
  if (args.some((part) => part.op === 'value')) return literal(decisive);
  return args.length > 1 ? { op, args } : (args[0] ?? literal(!decisive));
}

/** True where the condition is false or unknown. */
export function opposite(condition: Expression): Expression {
  if (condition.op === 'value') return literal(!condition.value);
  const [inner] = condition.op === 'not' ? condition.args : [];
  if (inner?.op === 'coalesce') return inner.args[0]!;
  return { op: 'not', args: [{ op: 'coalesce', args: [condition, literal(false)] }] };
}
