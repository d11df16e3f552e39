import { pathText } from '@liftgate/sdk/evaluator';
import { parseExpression } from '../../rules/language';
import type { Card, Comparison, Form, Result, Test } from './model';
import { operators } from './operators';

/** Not `007`, nor more digits than a number holds: those are codes. */
export const isNumber = (text: string): boolean =>
  /^-?(0|[1-9]\d*)(\.\d+)?(e[+-]?\d+)?$/.test(text.trim()) &&
  (!/^-?\d+$/.test(text.trim()) || Number.isSafeInteger(Number(text)));

/** What is no number is written as text, for the checker to say so. */
const literal = (text: string, asNumber: boolean): string =>
  asNumber && isNumber(text) ? text.trim() : JSON.stringify(text);

function operandOf({ operator, values, type }: Comparison): string {
  const { operand } = operators[operator];
  const [first = ''] = values;
  if (operand === 'value') return literal(first, type !== 'text');
  if (operand !== 'list') return literal(first, operand === 'number' || operand === 'percent');
  const asNumbers = type ? type === 'number' : values.every(isNumber);
  return `[${values.map((value) => literal(value, asNumbers)).join(', ')}]`;
}

/** A blank one stays blank, which is an error: leaving its test out would match more units. */
function attributeOf(typed: string): string {
  const text = typed.trim();
  const { expression } = parseExpression(text);
  return text === '' || (expression && 'path' in expression && !text.includes('//'))
    ? text
    : pathText('context', [text]);
}

export function writeTest(test: Test): string {
  return 'formula' in test
    ? test.formula.trim()
    : operators[test.operator].write(attributeOf(test.attribute), operandOf(test));
}

/** In brackets if it is one of the `loose` operators, and never ending inside a comment. */
function enclosed(text: string, loose: readonly string[]): string {
  const endsInComment = text.includes('//') && !parseExpression(`(${text})`).expression;
  const closed = endsInComment ? `${text}\n` : text;
  return loose.includes(parseExpression(text).expression?.op ?? '') ? `(${closed})` : closed;
}

export function writeResult({ kind, text }: Result): string {
  if (kind === 'experiment') return `experiment(${JSON.stringify(text)})`;
  return kind === 'text' || kind === 'number'
    ? literal(text, kind === 'number')
    : enclosed(text.trim(), ['if']);
}

export function writeCard({ source, join, tests, result }: Card): string {
  if (source) return source;
  const condition = tests.map((test) =>
    enclosed(writeTest(test), tests.length > 1 ? ['if', 'or', 'and'] : ['if']),
  );
  return `if ${condition.join(` ${join} `)} then ${writeResult(result)}`;
}

const comment = (note: string): string[] =>
  note.trim() === ''
    ? []
    : note
        .trim()
        .split('\n')
        .map((line) => `// ${line}`.trimEnd());

export function writeForm({ head, cards, otherwise }: Form): string {
  const lines = [...cards, otherwise].flatMap((part, at) => [
    ...comment(part.note),
    (at > 0 ? 'else ' : '') + ('tests' in part ? writeCard(part as Card) : writeResult(part.result)),
  ]);
  return [...(head.trim() ? [head.trimEnd(), ''] : []), ...lines, ''].join('\n');
}
