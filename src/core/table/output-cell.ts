import type { DecisionType } from '#evaluator';
import { parseExpression, type Scope } from '../language/index.js';
import { type Cell, compileCell, unplaced } from './cell.js';
import { ambiguous } from './diagnostic.js';
import { isBlank, isQuoted, readPlain } from './plain-value.js';

const plainlyCode = /^([[{]|profile[.[]|[a-z_]+\(.*\)$)/s;
const perhapsCode = /[*<>]|[!=]=|\s[+/%]\s|\s-\s\d|^if\s/;

const types = { string: 'text', number: 'number', boolean: 'boolean' } as Record<string, DecisionType>;

/** The cell as an expression at the same offsets, or undefined if it is a plain value. */
export function sourceOf(cell: string): string | undefined {
  const text = cell.trim();
  if (text.startsWith('=')) return cell.replace('=', ' ');
  if (/^null$/i.test(text)) return cell.toLowerCase();
  return plainlyCode.test(text) ? cell : undefined;
}

/**
 * `inputs` are the table's headings, which an output may have meant to repeat. Only a type that `isDeclared`
 * changes how a plain value is read, so that 007 is text where the decision is.
 */
export function readOutput(
  cell: string,
  inputs: readonly string[],
  scope: Scope,
  expected: DecisionType = 'json',
  isDeclared = false,
): Cell {
  if (isBlank(cell)) return { expression: null, remarks: [] };
  const source = sourceOf(cell);
  if (source !== undefined) return compileCell(source, scope, expected);

  const text = cell.trim();
  if (
    !isQuoted(text) &&
    (inputs.includes(text) || (perhapsCode.test(text) && parseExpression(text).expression))
  ) {
    ambiguous(`Write = ${text} to compute it, or ${JSON.stringify(text)} for text.`);
  }
  const value = readPlain(text, isDeclared ? expected : 'json');
  if (expected !== 'json' && types[typeof value] !== expected) {
    return {
      expression: null,
      remarks: compileCell(JSON.stringify(value), scope, expected).remarks.map(unplaced),
    };
  }
  return { expression: { op: 'value', value }, remarks: [], type: typeof value };
}

export function typeOfPlain({ type }: Cell): DecisionType | undefined {
  return type === undefined ? undefined : types[type];
}
