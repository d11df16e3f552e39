import type { Run } from './run.js';
import { DAY_MS } from './time.js';
import type { Operator } from './tree.js';
import { compare, equal, normal } from './values.js';
import { Version } from './version.js';

/** Gets known arguments. Undefined says that their types do not fit, and null that there is no result. */
export type Strict = (run: Run, a: unknown, b: unknown) => unknown;

/** Searching this many characters counts as one step. */
export const STRETCH = 32;

const ordering =
  (holds: (order: number) => boolean): Strict =>
  (_, a, b) => {
    const order = compare(a, b);
    return order === null ? undefined : holds(order);
  };

/** Adding 0 turns -0, which JSON cannot carry, into 0. */
const arithmetic =
  (calculate: (a: number, b: number) => number): Strict =>
  (_, a, b = 0) =>
    typeof a === 'number' && typeof b === 'number' ? normal(calculate(a, b) + 0) : undefined;

export const onText =
  (calculate: (a: string, b: string) => unknown): Strict =>
  (run, a, b = '') => {
    if (typeof a !== 'string' || typeof b !== 'string') return undefined;
    if (a.length > STRETCH) run.spend(a.length / STRETCH);
    return calculate(a, b);
  };

/** As a chain of `==` joined by `or`. */
function holdsItem(run: Run, list: readonly unknown[], item: unknown): boolean | undefined {
  run.spend(list.length);
  let result: false | undefined = false;
  for (const other of list) {
    const same = equal(item, normal(other));
    if (same) return true;
    if (same === null) result = undefined;
  }
  return result;
}

const includes = onText((text, part) => text.includes(part));
const textLength = onText((text) => [...text].length);
const decimal = onText((text) =>
  /^[+-]?(\d+(\.\d*)?|\.\d+)([eE][+-]?\d+)?$/.test(text) ? normal(Number(text)) : null,
);

/** Letter by letter, as SQL engines do it. JavaScript treats these two by their neighbours. */
function lower(text: string): string {
  return (/[İΣ]/.test(text) ? text.replaceAll('İ', 'i').replaceAll('Σ', 'σ') : text).toLowerCase();
}

/** The operators whose result is unknown when an argument is, with the number of arguments. */
export const strictOperators: Readonly<Partial<Record<Operator, readonly [arity: 1 | 2, apply: Strict]>>> = {
  not: [1, (_, a) => (typeof a === 'boolean' ? !a : undefined)],
  '==': [2, (_, a, b) => equal(a, b) ?? undefined],
  '!=': [2, (_, a, b) => (equal(a, b) === null ? undefined : !equal(a, b))],
  '<': [2, ordering((order) => order < 0)],
  '<=': [2, ordering((order) => order <= 0)],
  '>': [2, ordering((order) => order > 0)],
  '>=': [2, ordering((order) => order >= 0)],
  in: [2, (run, a, b) => (Array.isArray(b) ? holdsItem(run, b, a) : undefined)],
  '+': [2, arithmetic((a, b) => a + b)],
  '-': [2, arithmetic((a, b) => a - b)],
  '*': [2, arithmetic((a, b) => a * b)],
  '/': [2, arithmetic((a, b) => a / b)],
  '%': [2, arithmetic((a, b) => a % b)],
  min: [2, arithmetic(Math.min)],
  max: [2, arithmetic(Math.max)],
  negate: [1, arithmetic((a) => 0 - a)],
  floor: [1, arithmetic(Math.floor)],
  round: [1, arithmetic((a) => (a < 0 ? 0 - Math.round(-a) : Math.round(a)))],
  days: [1, arithmetic((a) => a * DAY_MS)],
  lower: [1, onText(lower)],
  contains: [2, (run, a, b) => (Array.isArray(a) ? holdsItem(run, a, b) : includes(run, a, b))],
  starts_with: [2, onText((text, part) => text.startsWith(part))],
  ends_with: [2, onText((text, part) => text.endsWith(part))],
  length: [1, (run, a) => (Array.isArray(a) ? a.length : textLength(run, a, ''))],
  number: [1, (run, a) => (typeof a === 'number' ? a : decimal(run, a, ''))],
  semver: [1, onText((text) => Version.parse(text))],
};
