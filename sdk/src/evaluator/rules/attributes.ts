import { unitId } from '../bucketing.js';
import { pathText } from './references.js';
import type { Closure, Run } from './run.js';
import type { Note } from './trace.js';
import type { Expression } from './tree.js';
import { normal, stepInto } from './values.js';

export type Attribute = Extract<Expression, { path: unknown }>;

function noteRead({ tracer }: Run, attribute: string, value: unknown, missing: Note): void {
  tracer!.inputs.set(attribute, value);
  if (value === null) tracer!.notes.add(missing);
}

function reader(node: Attribute, profileSlot: number): Closure {
  const { path } = node;
  const [name] = path;
  const isPlain = path.length === 1 && typeof name === 'string' && !(name in Object.prototype);
  if (node.op === 'profile') return (run) => path.reduce(stepInto, run.profiles![profileSlot]?.attributes);
  if (node.id) return (run) => unitId(run.context[name!]) ?? null;
  return isPlain ? (run) => normal(run.context[name]) : (run) => path.reduce(stepInto, run.context);
}

/** `profileSlot` says which of the run's profiles a `profile` node reads. */
export function compileAttribute(node: Attribute, profileSlot: number): Closure {
  const read = reader(node, profileSlot);
  const attribute = pathText(node.op, node.path);
  const missing: Note = { kind: 'missing', attribute };
  return (run) => {
    const value = read(run);
    if (run.tracer) noteRead(run, attribute, value, missing);
    return value;
  };
}

export function idOf(unit: string): Closure {
  return compileAttribute({ op: 'context', path: [unit], id: true }, 0);
}
