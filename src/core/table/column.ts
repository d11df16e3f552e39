import type { Expression } from '#evaluator';
import { cached, type Cell } from './cell.js';
import { type Diagnostics, error, type Place, type Remark } from './diagnostic.js';

export interface Entry {
  place: Place;
  text: string;
}

export function widthFaults(cells: readonly string[], width: number): Remark[] {
  const message = `There are ${cells.length} cells here for ${width} columns. Give one for each, blank if need be.`;
  return cells.length === width ? [] : [error('cell-count', message)];
}

const nouns: Record<string, string> = { string: 'text', number: 'a number', boolean: 'true or false' };

/** Reads a column from top to bottom. Unless it `mayMix` types, a plain value of another type than the first draws a warning. */
export function readColumn(
  entries: readonly Entry[],
  read: (text: string) => Cell,
  mayMix: boolean,
  diagnostics: Diagnostics,
): (Expression | null)[] {
  const cellOf = cached(read);
  let first: { type: string; text: string } | undefined;
  return entries.map(({ place, text }) => {
    if (diagnostics.isFull) return null;
    const { expression, remarks, type } = cellOf(text);
    diagnostics.add(place, text, remarks);
    if (type === undefined || mayMix) return expression;
    first ??= { type, text };
    if (type !== first.type) {
      const message = `This is ${nouns[type]}, but ${first.text.trim()} above is ${nouns[first.type]}. Use one type in a column; quotes make a value text.`;
      diagnostics.add(place, text, [{ severity: 'warning', code: 'type-mismatch', message }]);
    }
    return expression;
  });
}
