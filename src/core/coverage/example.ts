import type { Expression, Json, Path } from '#evaluator';
import type { Axis } from './axis.js';
import type { Box } from './box.js';
import type { Example } from './finding.js';
import { versionText } from './version-number.js';

type Holder = Record<string | number, Json>;

const MOST_ITEMS = 100;

/** `change` gets the value that is there already. */
function update(root: Holder, path: Path, change: (old: Json | undefined) => Json): void {
  let holder = root;
  for (const [at, step] of path.entries()) {
    if (step === '__proto__' || Number(Array.isArray(holder) && step) > MOST_ITEMS) return;
    if (Array.isArray(holder) !== (typeof step === 'number')) return;
    while (Array.isArray(holder) && holder.length < (step as number)) holder.push(null);
    const old = Object.hasOwn(holder, step) ? holder[step] : undefined;
    const next = path[at + 1];
    if (next === undefined) holder[step] = change(old);
    else if (typeof old === 'object' && old) holder = old as Holder;
    else holder = (holder[step] = typeof next === 'number' ? [] : {}) as Holder;
  }
}

/** Sets an attribute so that the subject is likely to have this value. The evaluator has the last word. */
function aim(example: Required<Example>, subject: Expression, change: (old: Json | undefined) => Json): void {
  if ('path' in subject) return update(example[subject.op], subject.path, change);
  const value = change(undefined);
  if (subject.op === 'time' && typeof value === 'number') {
    return aim(example, subject.of, () => new Date(value).toJSON());
  }
  if (!('args' in subject) || subject.args.length === 0) return;
  const [first, second] = subject.args as [Expression, Expression?];
  const { op } = subject;
  if (op === 'semver' && typeof value === 'number') return aim(example, first, () => versionText(value));
  if (op === 'lower' || op === 'number' || op === 'coalesce') return aim(example, first, change);
  if (second?.op !== 'value' || typeof second.value !== 'string') return;
  const part = second.value;
  if (op === 'starts_with' || op === 'ends_with' || op === 'contains') {
    aim(example, first, (old) => {
      const text = typeof old === 'string' ? old : '';
      if (value !== true) return old ?? '';
      return text.includes(part) ? text : op === 'starts_with' ? part + text : text + part;
    });
  }
}

export function exampleIn(box: Box, axes: readonly Axis[]): Example {
  const example = { context: {}, profile: {} };
  const isAttribute = (axis: number): number => Number('path' in axes[axis]!.subject);
  for (const [axis, spans] of [...box].sort(([a], [b]) => isAttribute(b) - isAttribute(a) || a - b)) {
    const value = axes[axis]!.sample(spans);
    if (value !== null) aim(example, axes[axis]!.subject, () => value);
  }
  return Object.keys(example.profile).length > 0 ? example : { context: example.context };
}
