import { ExternalTokenizer, type InputStream } from '@lezer/lr';
import { Dialect_pipeline, Label, WordOp, letEnd } from './terms.gen.js';

const LOOKAHEAD = 24;
const END = String.raw`(?![\p{L}\p{M}\p{N}_$])`;
const wordOperator = new RegExp(`^(contains|starts_with|ends_with|matches)${END}`, 'u');
const continuation = new RegExp(String.raw`^(and|or|in|not\s+in|then|else)${END}`, 'u');

function ahead(input: InputStream): string {
  let text = '';
  for (let at = 0; at < LOOKAHEAD && input.peek(at) >= 0; at++) text += String.fromCharCode(input.peek(at));
  return text;
}

function startsLine(input: InputStream): boolean {
  for (let at = -1; ; at--) {
    const before = String.fromCharCode(input.peek(at));
    if (before === '\n' || before === '\r') return true;
    if (!/[\s\u200b-\u200f\u2060]/.test(before)) return false;
  }
}

const mayBeToken = /[\p{L}\p{Surrogate}\d_$"{([-]/u;

/** What could go on with a `let` as well as begin the next part begins it only at the start of a line. */
export const afterOperand = new ExternalTokenizer(
  (input, stack) => {
    if (input.next >= 0 && !mayBeToken.test(String.fromCharCode(input.next))) return;
    const mayEndLet = stack.canShift(letEnd);
    if (!mayEndLet && !'csem'.includes(String.fromCharCode(input.next))) return;
    const text = ahead(input);
    const operator = wordOperator.exec(text)?.[0];
    const isAmbiguous = operator !== undefined || /^[([-]/.test(text);
    const endsLet = isAmbiguous ? startsLine(input) && !/^-\s/.test(text) : !continuation.test(text);
    if (mayEndLet && endsLet) input.acceptToken(letEnd);
    else if (operator) input.acceptToken(WordOp, operator.length);
  },
  { contextual: true },
);

const inWord = /[\p{L}\p{M}\p{N}\p{Surrogate}_$]/u;

/** A word before a lone `=`. */
export const label = new ExternalTokenizer(
  (input, stack) => {
    if (!stack.dialectEnabled(Dialect_pipeline)) return;
    const at = (offset: number): string =>
      input.peek(offset) < 0 ? '' : String.fromCharCode(input.peek(offset));
    let length = 0;
    while (inWord.test(at(length))) length++;
    let sign = length;
    while (/\s/.test(at(sign))) sign++;
    if (length > 0 && !/\d/.test(at(0)) && at(sign) === '=' && !/[=<>]/.test(at(sign + 1)))
      input.acceptToken(Label, length);
  },
  { contextual: true },
);
