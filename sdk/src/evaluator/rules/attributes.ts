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

/** The name of a context attribute that can be read as a property, just as it is. */
export function plainName(node: Expression): string | undefined {
  if (node.op !== 'context' || node.id || node.path.length !== 1) return undefined;
  const [name] = node.path;
  return typeof name === 'string' && !(name in Object.prototype) ? name : undefined;
}

function reader(node: Attribute, profileSlot: number): Closure {
  const { path } = node;
  const name = plainName(node);
  if (node.op === 'profile') return (run) => path.reduce(stepInto, run.profiles![profileSlot]?.attributes);
  if (node.id) return (run) => unitId(run.context[path[0]!]) ?? null;
  return name !== undefined
    ? (run) => normal(run.context[name])
    : (run) => path.reduce(stepInto, run.context);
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
