import type { DecisionType } from '#evaluator';
import { ambiguous, CellFault } from './diagnostic.js';

export type Plain = string | number | boolean;

export const quotedText = /"(?:[^"\\]|\\.)*"/gs;

const decimal = /^[+-]?((0|[1-9]\d*)(\.\d+)?|\.\d+)$/;
const scientific = /^[+-]?\d(\.\d+)?[eE][+-]\d{1,2}$/;
/** Digits with what spreadsheets put around and between them: `1 000`, `(5)`, `12%`, `$5`, `1e3`. */
const formatted = /^[(+-]?\p{Sc}? ?[+-]?[.,]?\p{Nd}[\p{Nd}.,'’\s]*([eE][+-]?\d+)?[%\p{Sc}]?[)-]?$/u;
const dotted = /^\d+(\.\d+){2,}$/;
const grouped = /^[+-]?[1-9]\d{0,2}(\.\d{3})+$/;

export const isBlank = (text: string): boolean => /^[-–—]?$/.test(text.trim());

export const isQuoted = (text: string): boolean => /^["“„]|^['‘].*['’]$/s.test(text);

function unquoted(text: string): string {
  const curly = /^[“„'‘]([^"“”„]*)[”“'’]$/.exec(text);
  if (curly) return curly[1]!;
  try {
    return JSON.parse(text) as string;
  } catch {
    throw new CellFault(
      'syntax',
      `${text} is not one quoted text. Close the quote, and write a quote inside it as \\".`,
    );
  }
}

function numberOf(text: string): number | undefined {
  const digits = text.replace('−', '-').replace(/[！-～]/g, (wide) => wide.normalize('NFKC'));
  const orQuote = `or "${text}" for text.`;
  if (grouped.test(digits) && (digits.endsWith('0') || dotted.test(digits))) {
    ambiguous(`The point in ${text} may separate thousands. Write a number as 1500 or 1.5, ${orQuote}`);
  }
  if (/^\d+$/.test(digits) && !Number.isSafeInteger(Number(digits))) {
    ambiguous(`${text} has more digits than a number can hold. Write "${text}" for text.`);
  }
  if (decimal.test(digits) || scientific.test(digits)) {
    if (Number.isFinite(Number(digits))) return Number(digits) + 0;
  }
  if (/^0\d+$/.test(digits)) ambiguous(`Write ${Number(digits)} for the number, ${orQuote}`);
  if (formatted.test(digits) && !dotted.test(digits)) {
    ambiguous(`${text} can be read in several ways. Write a number plainly, as 1500 or 0.15, ${orQuote}`);
  }
  return undefined;
}

/** A value without the language's punctuation. `type` is `json` unless the column is known to hold one type. */
export function readPlain(text: string, type: DecisionType): Plain {
  if (isQuoted(text)) return unquoted(text);
  if (/^#([A-ZÄÖÜ/0]+[!?]|N\/A|NV)$/.test(text)) {
    ambiguous(`${text} looks like a spreadsheet's error. Put the value back, or write "${text}" for text.`);
  }
  if (type === 'text') return text;
  if ((type === 'boolean' ? /^(true|false|yes|no)$/i : /^(true|false)$/i).test(text)) {
    return /^[ty]/i.test(text);
  }
  return numberOf(text) ?? text;
}
