import { parseExpression, parseRules } from '../../rules/language';
import type { Card, Form, Result, Test } from './model';
import { type Node, outlineOf, partsOf } from './outline';
import { readComparison } from './read-test';

interface Span {
  from: number;
  to: number;
}

export const MOST_CARDS = 100;

const isWithin = (inner: Span, outer: Span): boolean => inner.from >= outer.from && inner.to <= outer.to;

const unwrapped = (node: Node): Node => (node.name === 'Group' ? unwrapped(partsOf(node)[0]!) : node);

/** Reads one text. Each comment ends up in the head, in a formula that holds it, or in a note. */
class Reader {
  private readonly lets: string[];
  private unplaced: Node[];

  constructor(
    private readonly text: string,
    lets: Node[],
    comments: Node[],
  ) {
    this.lets = lets.map((node) => this.slice(node.getChild('Name')!));
    this.unplaced = comments;
  }

  /** All before `start`, but for the comments on the lines just above it. */
  head(start: number): string {
    let end = start;
    for (const { from, to } of this.unplaced.filter((comment) => comment.to <= start).reverse()) {
      if (
        !/^\n[ \t]*$/.test(this.text.slice(to, end)) ||
        this.text.slice(this.text.lastIndexOf('\n', from) + 1, from).trim()
      )
        break;
      end = from;
    }
    return this.keep({ from: 0, to: end }).trimEnd();
  }

  /** `next` is where the following part begins. */
  card(branch: Node, next: number): Card {
    const [when, then] = partsOf(branch).map(unwrapped) as [Node, Node];
    const hasComments = this.unplaced.some((comment) => isWithin(comment, branch));
    const isChain =
      (when.name === 'And' || when.name === 'Or') && !readComparison(this.slice(when), this.lets);
    const tests = (isChain ? partsOf(when).map(unwrapped) : [when]).map((node) => this.test(node));
    const result = this.result(then);
    const lineEnd = `${this.text}\n`.indexOf('\n', branch.to);
    return {
      ...{ tests, result, note: this.note(Math.min(lineEnd, next)) },
      join: isChain && when.name === 'Or' ? 'or' : 'and',
      source: hasComments ? undefined : this.slice(branch),
    };
  }

  result(node: Node): Result {
    const { expression } = parseExpression(this.slice(node));
    if (expression?.op === 'experiment') return { kind: 'experiment', text: expression.key };
    const value = expression?.op === 'value' ? expression.value : null;
    if (typeof value === 'string' && !/[\r\n]/.test(value)) return { kind: 'text', text: value };
    if (typeof value === 'boolean') return { kind: 'boolean', text: String(value) };
    if (typeof value === 'number' && Math.abs(value) <= Number.MAX_SAFE_INTEGER)
      return { kind: 'number', text: String(value) };
    return { kind: 'formula', text: this.keep(node) };
  }

  /** Takes the comments that begin before `end`. */
  note(end: number): string {
    const taken = this.unplaced.filter(({ from }) => from < end);
    this.unplaced = this.unplaced.slice(taken.length);
    return taken.map((comment) => this.slice(comment).replace(/^\/\/ ?/, '')).join('\n');
  }

  private test(node: Node): Test {
    return readComparison(this.slice(node), this.lets) ?? { formula: this.keep(node) };
  }

  private keep(span: Span): string {
    this.unplaced = this.unplaced.filter((comment) => !isWithin(comment, span));
    return this.slice(span);
  }

  private slice({ from, to }: Span): string {
    return this.text.slice(from, to);
  }
}

export function readForm(written: string): Form | 'broken' | 'too-long' {
  const text = written.trim() === '' ? '""' : written.replace(/\r\n?/g, '\n');
  const { lets, branches, otherwise, comments } = outlineOf(text);
  if (!otherwise || !parseRules(text).rules) return 'broken';
  if (branches.length > MOST_CARDS) return 'too-long';

  const reader = new Reader(text, lets, comments);
  const head = reader.head((branches[0] ?? otherwise).from);
  const cards = branches.map((branch, at) => reader.card(branch, (branches[at + 1] ?? otherwise).from));
  const result = reader.result(unwrapped(otherwise));
  return { head, cards, otherwise: { result, note: reader.note(Infinity) } };
}
