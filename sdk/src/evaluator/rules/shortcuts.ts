import { plainName } from './attributes.js';
import { placeOf, propertyAt } from './property.js';
import type { Closure } from './run.js';
import type { Expression } from './tree.js';
import { isNumber } from './values.js';

type Shortcut<Constant> = (place: number, name: string, constant: Constant, general: Closure) => Closure;

const equality =
  (isEqual: boolean): Shortcut<string> =>
  (place, name, text, general) =>
  (run) => {
    const value = propertyAt(place, run.context, name);
    return typeof value === 'string' && !run.tracer ? (value === text) === isEqual : general(run);
  };

const ordering =
  (below: boolean, same: boolean, above: boolean): Shortcut<number> =>
  (place, name, number, general) =>
  (run) => {
    const value = propertyAt(place, run.context, name);
    if (!isNumber(value) || run.tracer) return general(run);
    return value < number ? below : value > number ? above : same;
  };

/** The general form charges for searching longer text. */
const SHORT_TEXT = 32;

const search =
  (op: string): Shortcut<string> =>
  (place, name, part, general) =>
  (run) => {
    const value = propertyAt(place, run.context, name);
    if (typeof value !== 'string' || value.length > SHORT_TEXT || run.tracer) return general(run);
    if (op === 'contains') return value.includes(part);
    // Parts tend to share their outer ends, such as "/shop/" or ".com", so the inner end rules out more.
    const inner = op === 'starts_with' ? part.length - 1 : 0;
    const start = op === 'starts_with' ? 0 : value.length - part.length;
    if (part.length > value.length) return false;
    return (
      part === '' ||
      (value.charCodeAt(start + inner) === part.charCodeAt(inner) && value.startsWith(part, start))
    );
  };

const membership: Shortcut<string[]> = (place, name, texts, general) => {
  const members = new Set(texts);
  return (run) => {
    const value = propertyAt(place, run.context, name);
    return typeof value === 'string' && !run.tracer ? members.has(value) : general(run);
  };
};

const onText: Record<string, Shortcut<string>> = {
  '==': equality(true),
  '!=': equality(false),
  starts_with: search('starts_with'),
  ends_with: search('ends_with'),
  contains: search('contains'),
};

const onNumber: Record<string, Shortcut<number>> = {
  '==': ordering(false, true, false),
  '!=': ordering(true, false, true),
  '<': ordering(true, false, false),
  '<=': ordering(true, true, false),
  '>': ordering(false, false, true),
  '>=': ordering(false, true, true),
};

/**
 * Most conditions compare a context attribute with a constant of the same type, which takes one call here.
 * Any other value, and any trace, is left to the `general` form.
 */
export function withShortcut(node: Extract<Expression, { args: unknown }>, general: Closure): Closure {
  const [subject, other] = node.args;
  const name = subject && plainName(subject);
  if (name === undefined || other?.op !== 'value') return general;
  const { value } = other;
  const place = placeOf(name);
  if (typeof value === 'string') return onText[node.op]?.(place, name, value, general) ?? general;
  if (isNumber(value)) return onNumber[node.op]?.(place, name, value, general) ?? general;
  const isTexts = node.op === 'in' && Array.isArray(value) && value.every((item) => typeof item === 'string');
  return isTexts ? membership(place, name, value, general) : general;
}
