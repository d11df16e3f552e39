import { type Expression, evaluateExpression } from '#evaluator';
import type { Findings, Span } from '../findings.js';
import type { Kind } from '../functions.js';
import { type Type, isKnown, nounOf } from './types.js';

/** An expression, where it stands, and its type. */
export interface Typed {
  node: Expression;
  span: Span;
  type: Type;
}

const literalOf = ({ node }: Typed): unknown => (node.op === 'value' ? node.value : undefined);
const isNumeral = (value: unknown): value is string =>
  typeof value === 'string' && /^-?(0|[1-9]\d*)(\.\d+)?$/.test(value);

/** How to write a literal as the kind that is wanted, if it spells one. */
function respell(value: unknown, wanted: Kind): { advice: string; text: string } | undefined {
  if (Array.isArray(value)) {
    const items = value.map((item) => respell(item, wanted));
    if (!items[0] || !items.every(Boolean)) return undefined;
    return { advice: items[0].advice, text: `[${items.map((item) => item!.text).join(', ')}]` };
  }
  if (
    (wanted === 'number' && isNumeral(value)) ||
    (wanted === 'boolean' && (value === 'true' || value === 'false'))
  ) {
    return { advice: 'Remove the quotes.', text: value };
  }
  if (wanted === 'text' && (typeof value === 'number' || typeof value === 'boolean'))
    return { advice: 'Add quotes.', text: `"${value}"` };
  const reader = readerOf(value);
  const text = `${reader}(${JSON.stringify(value)})`;
  return (wanted === 'version' && reader === 'semver') || (wanted === 'number' && reader === 'time')
    ? { advice: `Write ${text}.`, text }
    : undefined;
}

/** The function that reads a text as something that has an order. */
function readerOf(value: unknown): 'time' | 'semver' | undefined {
  if (typeof value !== 'string') return undefined;
  const of: Expression = { op: 'value', value };
  if (evaluateExpression({ op: 'time', of, zone: 'UTC' }) !== null) return 'time';
  return evaluateExpression({ op: 'semver', args: [of] }) === null ? undefined : 'semver';
}

/** Words and mends for values whose types do not fit. */
export class Mismatches {
  constructor(private readonly findings: Findings) {}

  /** `purpose` ends the sentence "x is text, but ...". */
  expect(value: Typed, kinds: readonly Kind[], purpose: string, fallback = 'Change it to fit.'): void {
    if (!isKnown(value.type) || kinds.includes('any') || kinds.includes(value.type.kind)) return;
    const mend = value.type.kind === 'list' ? undefined : respell(literalOf(value), kinds[0]!);
    const message = `${this.describe(value)}, but ${purpose} ${nounOf(...kinds)}. ${mend?.advice ?? fallback}`;
    this.report(value.span, [value], message, mend?.text);
  }

  equality(whole: Span, op: string, left: Typed, right: Typed): void {
    const sides = [left, right];
    const compound = sides.find(({ type }) => type.kind === 'list' || type.kind === 'object');
    if (sides.some(({ type }) => type.kind === 'null')) {
      const test = `${op === '==' ? 'not ' : ''}has(${this.written(left.type.kind === 'null' ? right : left)})`;
      this.findings.error(
        whole,
        'null-comparison',
        `A comparison with null is never true. Write ${test}.`,
        test,
      );
    } else if (compound) {
      const isMembership = compound === right && right.type.kind === 'list' && left.type.kind !== 'list';
      const word = op === '==' ? 'in' : 'not in';
      const message = `${this.describe(compound)}, which "${op}" cannot compare. ${isMembership ? `Use "${word}".` : 'Compare its parts.'}`;
      this.report(
        whole,
        [compound],
        message,
        isMembership ? `${this.written(left)} ${word} ${this.written(right)}` : undefined,
      );
    } else if (sides.every(({ type }) => isKnown(type)) && left.type.kind !== right.type.kind)
      this.clash(whole, left, right);
  }

  ordering(whole: Span, op: string, left: Typed, right: Typed): void {
    const sides = [left, right];
    const kinds = sides.map(({ type }) => type.kind);
    const text = sides.findLast(({ type }) => type.kind === 'text');
    if (text && kinds.every((kind) => kind === 'text' || kind === 'any')) {
      const sample = sides.map(literalOf).find((value) => value !== undefined);
      if (isNumeral(sample) && kinds.includes('any')) return this.expect(text, ['number'], `"${op}" needs`);
      const reader = isNumeral(sample) ? 'number' : readerOf(sample);
      const replacement = reader && sides.map((side) => `${reader}(${this.written(side)})`).join(` ${op} `);
      const message = `Text has no order. ${replacement ? `Write ${replacement}.` : 'Read both sides with number(), time() or semver().'}`;
      const isSure = sides.some(({ type }) => type.kind === 'text' && !type.isObserved);
      this.findings[isSure ? 'error' : 'warn'](whole, 'text-order', message, replacement);
    } else if (kinds.includes('null')) {
      this.findings.error(
        whole,
        'null-comparison',
        'A comparison with null is never true. Test for a value with has().',
      );
    } else if (kinds[0] !== kinds[1] && !kinds.includes('any')) this.clash(whole, left, right);
    else if (kinds.includes('version') && kinds.includes('any'))
      this.unread(sides.find(({ type }) => type.kind === 'any')!);
    else this.expect(isKnown(left.type) ? left : right, ['number', 'version'], `"${op}" needs`);
  }

  membership(whole: Span, item: Typed, list: Typed): void {
    this.expect(list, ['list'], '"in" needs', 'Write a list in [ ], or search a text with contains.');
    this.expect(
      item,
      ['text', 'number', 'boolean', 'version'],
      'a list is searched for',
      'Use any() or all().',
    );
    const items = list.type.kind === 'list' ? (list.type.items ?? []) : [];
    const known = items.filter(isKnown);
    if (items.some(({ kind }) => kind === 'null')) {
      this.findings.error(
        list.span,
        'null-comparison',
        'Nothing equals null. Take it out of the list, and test with has().',
      );
    } else if (known.length > 1 || known.some(({ kind }) => kind === 'list' || kind === 'object')) {
      const message = `This list holds ${known.map(({ kind }) => nounOf(kind)).join(' and ')}, so "not in" is never true. Give it plain items of one type.`;
      this.findings.warn(list.span, 'mixed-list', message);
    } else if (
      known[0] &&
      isKnown(item.type) &&
      !['list', 'object', known[0].kind].includes(item.type.kind)
    ) {
      const described = `each item of ${this.findings.quote(list.span)} is ${nounOf(known[0].kind)}`;
      this.clash(whole, item, { ...list, type: known[0] }, described);
    }
  }

  /** No attribute is a version until it is read as one. */
  private unread(side: Typed): void {
    if (!('path' in side.node)) return;
    const replacement = `semver(${this.written(side)})`;
    this.findings.error(
      side.span,
      'type-mismatch',
      `Only a version compares with a version. Write ${replacement}.`,
      replacement,
    );
  }

  private clash(whole: Span, left: Typed, right: Typed, second = this.describe(right)): void {
    let advice = 'Compare values of one type.';
    let replacement: string | undefined;
    for (const [side, other] of [
      [left, right],
      [right, left],
    ] as const) {
      const reader =
        other.type.kind === 'version'
          ? 'semver'
          : /\b(time|now)\(/.test(this.written(other))
            ? 'time'
            : 'number';
      const isReadable =
        side.type.kind === 'text' &&
        side.node.op !== 'value' &&
        ['number', 'version'].includes(other.type.kind);
      const read = `${reader}(${this.written(side)})`;
      const mend =
        respell(literalOf(side), other.type.kind) ??
        (isReadable ? { advice: `Write ${read}.`, text: read } : undefined);
      const isOrdered = /[<>]/.test(this.findings.text.slice(left.span.to, right.span.from));
      if (!mend || (isOrdered && other.type.kind === 'text')) continue;
      const { text } = this.findings;
      advice = mend.advice;
      replacement = text.slice(whole.from, side.span.from) + mend.text + text.slice(side.span.to, whole.to);
    }
    this.report(whole, [left, right], `${this.describe(left)} and ${second}. ${advice}`, replacement);
  }

  private describe({ span, type }: Typed): string {
    return `${this.findings.quote(span)} ${type.isObserved ? 'was seen as' : 'is'} ${nounOf(type.kind)}`;
  }

  private written({ span }: Typed): string {
    return this.findings.text.slice(span.from, span.to);
  }

  private report(span: Span, values: readonly Typed[], message: string, replacement?: string): void {
    this.findings[values.some(({ type }) => type.isObserved) ? 'warn' : 'error'](
      span,
      'type-mismatch',
      message,
      replacement,
    );
  }
}
