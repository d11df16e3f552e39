import type { Findings, Span } from '../findings.js';
import { explainStageError, type Part } from './stage-errors.js';

const keywords = new Set('let if then else and or not in'.split(' '));
const spellings = new Map(
  Object.entries({
    elif: 'else if',
    elsif: 'else if',
    elseif: 'else if',
    otherwise: 'else',
    '&': 'and',
    '|': 'or',
    '=>': '>=',
    is: '==',
    equals: '==',
    '#': '//',
    '−': '-',
    '–': '-',
  }),
);
const advice = new Map(
  Object.entries({
    ',': 'A list goes in square brackets, as in ["DE", "FR"], and a number has no comma.',
    ';': 'Remove the semicolon.',
    '?': 'Write a choice as if ... then ... else ...',
    if: 'A further branch starts with "else if", and an "if" inside a calculation needs parentheses.',
    let: 'Put each "let" at the top of a decision\'s rules.',
    between: 'Write a range as x >= 1 and x <= 9.',
    like: 'Use contains, starts_with, ends_with or matches.',
  }),
);
const closers = new Map(
  Object.entries({ Group: ')', Call: ')', Operator: ')', List: ']', Index: ']', Object: '}' }),
);
const wantsValue =
  /^(if|then|else|and|or|not|in|where|by|measure|select|sort|CompareOp|WordOp|[-+*/%=!:([,]|=>|&&|\|\|)$/;

/** From the root to the last token that ends before `at`. */
function pathBefore(root: Part, at: number): Part[] {
  const child = root.children.findLast(({ from, to }) => from < at && to > from);
  return child ? [root, ...pathBefore(child, at)] : [root];
}

function expectation(path: readonly Part[], at: number): string {
  const last = path.at(-1)!;
  if (last.name === '.' || last.name === 'let') return 'a name';
  if (path.length === 1 || wantsValue.test(last.name)) return 'a value';
  for (const { name, children } of path.toReversed()) {
    const holds = (token: string): boolean =>
      children.some((child) => child.name === token && child.from < at);
    const closer = closers.get(name);
    if (closer && !holds(closer))
      return name === 'Group' || name === 'Index' ? `"${closer}"` : `"," or "${closer}"`;
    if (name === 'Branch' && !holds('then')) return '"then"';
    if (name === 'Field' && !holds(':')) return '":"';
    if (name === 'Let') return holds('=') ? 'the result, after the lets' : '"="';
    if (name === 'If' && children.findLast(({ from }) => from < at)?.name === 'Branch') return '"else"';
  }
  return path[0]!.name === 'Pipeline' ? 'an operator, "|" or the end' : 'an operator or the end';
}

/** Says what was expected where the parser could not go on. After the first error, an early end or a stray `else` is only its echo. */
export function explainSyntaxError(
  findings: Findings,
  root: Part,
  comments: readonly Span[],
  at: number,
  isFirst: boolean,
): void {
  const token = /\s*(=>|[\p{L}\p{M}\p{N}_$]+|"[^"\n\r]*"|\S|$)/uy;
  token.lastIndex = at;
  const found = token.exec(findings.text)![1]!;
  const span = { from: token.lastIndex - found.length, to: token.lastIndex };
  if (comments.some(({ from }) => from === span.from)) return;
  const path = pathBefore(root, span.from);
  const last = path.at(-1)!;
  if (root.name === 'Pipeline' && (!isFirst || explainStageError(findings, path, span))) {
    findings.muteLine(span.from);
    return;
  }
  const expected = expectation(path, span.from);
  const mend = (word: string): string | undefined =>
    keywords.has(word.toLowerCase()) && !keywords.has(word) ? word.toLowerCase() : spellings.get(word);
  const before = last.name === 'Name' ? findings.quote(last) : '';
  const [slip, word] = mend(before) && !mend(found) && before !== 'is' ? [last, before] : [span, found];
  const replacement = root.name === 'Pipeline' && word === '|' ? undefined : mend(word);

  if (replacement)
    findings.error(slip, 'syntax', `Write "${replacement}" in place of "${word}".`, replacement);
  else if (found === '') {
    const message =
      path.length === 1
        ? 'There is nothing here. Write a value or a condition.'
        : `The text ends too soon. Add ${expected}.`;
    if (isFirst) findings.error(path.length === 1 ? span : last, 'syntax', message);
  } else if (isFirst || found !== 'else' || expected === 'a value') {
    const shown = /^\p{C}/u.test(found)
      ? `the invisible character U+${found.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}`
      : found.startsWith('"')
        ? findings.quote(span)
        : `"${findings.quote(span)}"`;
    findings.error(
      span,
      'syntax',
      `Expected ${expected}, but found ${shown}. ${advice.get(found) ?? ''}`.trim(),
    );
  }
  findings.muteLine(span.from);
  if (path.length > 1) findings.muteLine(last.from);
}
