import type { Expression, Path } from '#evaluator';
import { refuse } from './fault.js';

/** A value that comes with the request. */
export interface Fact {
  /** For operators that take only a list. */
  asList: Expression;
  /** For those that take a plain value. */
  asPlain: Expression;
}

const name = String.raw`[\p{L}_][\p{L}\p{N}_ -]*`;
const index = String.raw`0|[1-9]\d{0,8}`;
const step = new RegExp(
  String.raw`\.(${name})|\['(${name})'\]|\["(${name})"\]|\.(${index})|\[(${index})\]`,
  'guy',
);

function stepsOf(path: unknown): Path {
  const rest = typeof path === 'string' && path.startsWith('$') ? path.slice(1) : '?';
  const found = [...rest.matchAll(step)];
  if (found.map(([text]) => text).join('') !== rest) {
    refuse(
      `The path ${JSON.stringify(path)} is more than names and positions, as in $.items[0].price. Use any() or all() on the list instead.`,
    );
  }
  const steps = found.map(([, a, b, c, d, e]) => a ?? b ?? c ?? Number(d ?? e));
  if (steps.includes('length')) {
    refuse(
      `In the path ${JSON.stringify(path)}, length may be a field or a count. Use the field or length() instead.`,
    );
  }
  return steps;
}

export function factOf({ fact, path, params }: Record<string, unknown>): Fact {
  if (typeof fact !== 'string' || fact === '') refuse('"fact" must name a fact.');
  if (fact === 'profile')
    refuse('A request cannot supply the fact "profile", which names the stored profile. Rename it.');
  if (params && Object.keys(params).length > 0) {
    refuse(`The fact "${fact}" has params, so code computes it. Send its result as a fact of its own.`);
  }
  const whole: Expression = { op: 'context', path: [fact] };
  const steps = path ? stepsOf(path) : [];
  if (steps.length === 0) return { asList: whole, asPlain: whole };
  // The engine ignores the path of a fact that is not an object.
  const part: Expression = { op: 'context', path: [fact, ...steps] };
  return { asList: part, asPlain: { op: 'coalesce', args: [part, whole] } };
}
