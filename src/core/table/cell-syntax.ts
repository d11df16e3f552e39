import { ambiguous, CellFault } from './diagnostic.js';
import { isQuoted, quotedText } from './plain-value.js';

export type Comparison = '==' | '!=' | '<' | '<=' | '>' | '>=' | 'starts_with' | 'ends_with' | 'contains';

/** The column's value, compared with the operand as it was typed. */
export interface Test {
  op: Comparison;
  operand: string;
}

/** It accepts a value that passes all the tests of any one choice. */
export interface CellSyntax {
  negated: boolean;
  choices: Test[][];
}

const signs: Record<string, Comparison> = { '=': '==', '<>': '!=', '≠': '!=', '≤': '<=', '≥': '>=' };
const signed = /^(<=|>=|==|!=|<>|[<>=≠≤≥])\s*(.*)$/s;
const worded = /^(starts[ _]with|ends[ _]with|contains)\s+(.+)$/s;
const range = /^([[(\]]?)\s*([+−\d-][^\s[\]()]*?)?\s*\.\.(?!\.)\s*([+−\d-][^\s[\]()]*)?\s*([\])[]?)$/;

const rangeInWords =
  /^[\d.]+\s*(\+|(-|–|to)\s*[\d.]+)$|^(between|over|under|above|below|from|up to|at (least|most)|(more|less) than)\s+\d|…|\.\./i;
const punctuated = /[<>="[\]{}|;*\n]|\w\(|^[!(]|\sor\s|^(not|starts with|ends with|contains)\s/i;

/** The same length, with nothing inside quotes that could be taken for syntax. */
export function masked(text: string): string {
  return text.replace(quotedText, (quoted) => '"'.padEnd(quoted.length - 1, '_') + '"');
}

function split(text: string, separator: RegExp): string[] {
  const outline = masked(text).replace(/\w\([^()]*\)/g, (call) => '_'.repeat(call.length));
  let from = 0;
  return [...outline.matchAll(separator), { index: text.length, 0: '' }].map(({ index, 0: found }) => {
    const part = text.slice(from, index).trim();
    from = index + found.length;
    return part;
  });
}

/** Refuses bare text that was probably meant as something else. */
function plain(operand: string): string {
  if (isQuoted(operand)) return operand;
  const orQuote = `or ${JSON.stringify(operand)} for text.`;
  if (/^(\*|any)$/i.test(operand)) ambiguous(`Leave the cell blank to accept anything, ${orQuote}`);
  if (rangeInWords.test(operand)) ambiguous(`Write a range as 600..699 or >= 700, ${orQuote}`);
  if (punctuated.test(operand)) {
    ambiguous(`Write a list as A, B, its opposite as not A, B, a condition with ? for the value, ${orQuote}`);
  }
  return operand;
}

function testOf(text: string): Test {
  const [, sign = '==', operand = text] = signed.exec(text) ?? worded.exec(text) ?? [];
  if (operand === '') {
    throw new CellFault('missing-value', 'A value is missing. Add it, or write "" for empty text.');
  }
  const op = signs[sign] ?? (sign.replace(' ', '_') as Comparison);
  return { op, operand: /^[<>]/.test(op) ? operand : plain(operand) };
}

function choiceOf(text: string): Test[] {
  const [, opening, low, high, closing] = (text.includes('..') && range.exec(text)) || [];
  if (!low && !high) return split(text, /\sand\s+(?=[<>!≠≤≥])/g).map(testOf);
  return [
    ...(low ? [{ op: opening === '(' || opening === ']' ? '>' : '>=', operand: low } as const] : []),
    ...(high ? [{ op: closing === ')' || closing === '[' ? '<' : '<=', operand: high } as const] : []),
  ];
}

export function parseCell(cell: string): CellSyntax {
  const [, not, rest = ''] = /^(not(?=[\s(]))?\s*(.*)$/s.exec(cell.trim())!;
  if (/^[[(][\d\s.-]+,[\d\s.-]+[\])]$/.test(rest) && !rest.includes('..') && !not) {
    ambiguous(`Write a range as ${rest.replace(/\s*,\s*/, '..')}, or a list without the brackets.`);
  }
  const [joined] = /\d{1,20},\d[\d,]*/.exec(masked(rest)) ?? [];
  if (joined) {
    ambiguous(
      `${joined} may be one number or a list. Write a number as 1500 or 1.5, and a list with spaces, as 1, 5.`,
    );
  }
  const isWrapped = /^(in\s*)?(\[.*\]|\(.*\))$/s.test(rest) && !masked(rest).includes('..');
  const list = isWrapped ? rest.replace(/^(in\s*)?.|.$/gs, '').trim() : rest;
  return { negated: not !== undefined, choices: list === '' ? [] : split(list, /,/g).map(choiceOf) };
}
