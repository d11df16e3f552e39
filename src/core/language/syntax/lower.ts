import { type Branch, type Expression, type Json, type Operator, type Rules, isName } from '#evaluator';
import type { Findings, Span } from '../findings.js';
import { limits } from '../limits.js';
import type { Scope } from '../scope.js';
import { type Caller, lowerCall } from './calls.js';
import { numberOf, refuseDate, textOf } from './literals.js';
import { type Syntax, refuseDepth } from './read.js';

/** Stands for a part that has an error, which has been reported. */
export const broken: Expression = { op: 'local', name: '' };

const spellings = new Map(
  Object.entries({
    '=': '==',
    '===': '==',
    '!==': '!=',
    '<>': '!=',
    '≠': '!=',
    '=<': '<=',
    '≤': '<=',
    '≥': '>=',
    '&&': 'and',
    '||': 'or',
    '!': 'not',
  }),
);

export const isPart = ({ name }: Syntax): boolean => /^[A-Z]/.test(name);
const isLiteral = (node: Expression): node is Expression & { op: 'value' } => node.op === 'value';

/** Turns syntax into the evaluator's tree, and remembers where each node was written. */
export class Lowering implements Caller {
  readonly spans = new Map<Expression, Span>();
  /** Where each let is named. */
  readonly letNames: Span[] = [];
  patternParts = 0;
  private readonly locals: string[] = [];

  constructor(
    readonly findings: Findings,
    private readonly scope: Pick<Scope, 'units' | 'timeZone'>,
  ) {}

  get timeZone(): string {
    return this.scope.timeZone;
  }

  rules({ children }: Syntax): Rules {
    const lets: Rules['lets'] = [];
    for (const { children: parts } of children.filter(({ name }) => name === 'Let')) {
      const [named, written] = parts.filter(isPart);
      if (!named) continue;
      if (lets.length === limits.lets) {
        this.findings.error(
          named,
          'too-many-lets',
          `Use at most ${limits.lets} lets, or move some into another decision.`,
        );
        break;
      }
      const name = this.localName(named);
      if (this.locals.includes(name))
        this.findings.error(named, 'duplicate-name', `There is a let ${name} already. Rename one.`);
      lets.push({ name, value: this.lower(written) });
      this.locals.push(name);
      this.letNames.push(named);
    }
    const written = children.find(({ name }) => name !== 'Let');
    const body = this.lower(written);
    const { branches, otherwise } =
      written?.name === 'If' && body.op === 'if' ? body : { branches: [], otherwise: body };
    return { lets, hit: 'first', branches, otherwise };
  }

  lower(node: Syntax | undefined, item?: Syntax): Expression {
    if (!node) return broken;
    if (item) this.locals.push(this.localName(item));
    const lowered = this.build(node) ?? broken;
    if (item) this.locals.pop();
    const isBare = 'path' in lowered && lowered.path.length === 0;
    if (!isBare) return node.name === 'Group' ? lowered : this.at(node, lowered);
    this.findings.error(node, 'incomplete-path', `Name an attribute, as in ${lowered.op}.plan.`);
    return broken;
  }

  private at(span: Span, node: Expression): Expression {
    if (node !== broken) this.spans.set(node, span);
    return node;
  }

  protected build(node: Syntax): Expression | undefined {
    const { findings } = this;
    const { children } = node;
    switch (node.name) {
      case 'Number':
        return { op: 'value', value: numberOf(findings, node) };
      case 'Text':
        return { op: 'value', value: textOf(findings, node) };
      case 'Boolean':
      case 'Null':
        return { op: 'value', value: JSON.parse(findings.quote(node)) as Json };
      case 'Name':
        return this.variable(this.nameOf(node));
      case 'Group':
        return this.lower(children.find(isPart));
      case 'List': {
        const items = children.filter(isPart).map((item) => this.lower(item));
        return items.every(isLiteral)
          ? { op: 'value', value: items.map(({ value }) => value) }
          : { op: 'list', items };
      }
      case 'Object':
        return this.object(children.filter(isPart));
      case 'Member':
      case 'Index':
        return this.step(children.filter(isPart));
      case 'Call': {
        const [callee, ...args] = children.filter(isPart);
        return callee && lowerCall(this, node, callee, args);
      }
      case 'Negative': {
        const operand = this.lower(children[1]);
        return children[1]?.name === 'Number' && isLiteral(operand)
          ? { op: 'value', value: 0 - (operand.value as number) }
          : { op: 'negate', args: [operand] };
      }
      case 'Not':
        return { op: this.operator(children[0]!), args: [this.lower(children[1])] };
      case 'And':
      case 'Or':
        for (const child of children) if (!isPart(child)) this.operator(child);
        return {
          op: node.name === 'And' ? 'and' : 'or',
          args: children.filter(isPart).map((part) => this.lower(part)),
        };
      case 'Sum':
      case 'Product':
        return this.arithmetic(node);
      case 'Comparison':
        return this.comparison(node);
      case 'If':
        return this.choice(node);
      case 'Test':
        return void findings.error(
          node,
          'syntax',
          'An arrow belongs in any(...) or all(...). To compare, write >=.',
        );
      default:
        return undefined;
    }
  }

  nameOf(node: Syntax): string {
    const name = this.findings.text.slice(node.from, node.to);
    if (name && !isName(name)) {
      this.findings.error(
        node,
        'invalid-name',
        'A name holds letters, digits and _. Write any other as context["a name"].',
      );
    }
    return name;
  }

  private localName(node: Syntax): string {
    const name = this.nameOf(node);
    if (name === 'profile' || name === 'context')
      this.findings.error(node, 'invalid-name', `${name} is reserved. Choose another name.`);
    return name;
  }

  private variable(name: string): Expression {
    if (name === 'profile' || name === 'context') return { op: name, path: [] };
    return this.locals.includes(name) ? { op: 'local', name } : this.attribute('context', [name]);
  }

  private attribute(op: 'context' | 'profile', path: (string | number)[]): Expression {
    const isId = op === 'context' && path.length === 1 && this.scope.units.has(path[0] as string);
    return isId ? { op, path, id: true } : { op, path };
  }

  private step([holder, written]: Syntax[]): Expression | undefined {
    if (!holder || !written) return undefined;
    const step: Expression =
      written.name === 'Property'
        ? this.at(written, { op: 'value', value: this.nameOf(written) })
        : this.lower(written);
    const fixed = isLiteral(step) ? step.value : null;
    const isFixed =
      typeof fixed === 'string' || (typeof fixed === 'number' && Number.isInteger(fixed) && fixed >= 0);
    if (!isFixed || holder.name === 'Group') return { op: 'get', of: this.lower(holder), step };
    const of = this.build(holder) ?? broken;
    return 'path' in of
      ? this.attribute(of.op, [...of.path, fixed])
      : { op: 'get', of: this.at(holder, of), step };
  }

  private object(written: Syntax[]): Expression {
    const fields = new Map<string, Expression>();
    for (const { children } of written) {
      const [key, value] = children.filter(isPart);
      if (!key) continue;
      const name = key.name === 'Text' ? textOf(this.findings, key) : this.nameOf(key);
      if (fields.has(name))
        this.findings.error(
          key,
          'duplicate-name',
          `The field ${this.findings.quote(key)} is given twice. Remove one.`,
        );
      fields.set(name, this.lower(value));
    }
    const literals = [...fields].flatMap(([name, value]) =>
      isLiteral(value) ? [[name, value.value] as const] : [],
    );
    return literals.length === fields.size
      ? { op: 'value', value: Object.fromEntries(literals) }
      : { op: 'object', fields: [...fields].map(([name, value]) => ({ name, value })) };
  }

  private operator(token: Syntax): Operator {
    const { text } = this.findings;
    const written = text.slice(token.from, token.to);
    const meant = spellings.get(written);
    if (meant) {
      const gap = (at: number): string => (/^[a-z]/.test(meant) && /[^\s]/.test(text[at] ?? ' ') ? ' ' : '');
      const replacement = (meant === 'not' ? '' : gap(token.from - 1)) + meant + gap(token.to);
      this.findings.error(token, 'wrong-operator', `Write "${meant}" in place of "${written}".`, replacement);
    }
    return (meant ?? written) as Operator;
  }

  private arithmetic(node: Syntax): Expression | undefined {
    const { children } = node;
    if (children.length > 2 * limits.depth) return void refuseDepth(this.findings, node);
    if (children.some((child) => child.name === 'Number' && refuseDate(this.findings, child)))
      return undefined;
    let left = this.lower(children[0]);
    for (let at = 1; at + 1 < children.length && !isPart(children[at]!); at += 2) {
      const args = [left, this.lower(children[at + 1])];
      left = this.at(
        { from: node.from, to: children[at + 1]!.to },
        { op: children[at]!.name as Operator, args },
      );
    }
    return left;
  }

  private comparison(node: Syntax): Expression | undefined {
    const { findings } = this;
    const [left, token, right, next, last] = node.children;
    if (!left || !token || !right) return undefined;
    if (next && last) {
      const text = (from: Span, to: Span): string => findings.text.slice(from.from, to.to);
      const replacement = `${text(left, right)} and ${text(right, node)}`;
      return void findings.error(
        node,
        'chained-comparison',
        'Compare two values at a time, and join the comparisons with "and".',
        replacement,
      );
    }
    if (token.name === 'WordOp') return lowerCall(this, node, token, [left, right]);
    const args = [this.lower(left), this.lower(right)];
    if (token.name === 'NotIn') return { op: 'not', args: [this.at(node, { op: 'in', args })] };
    return ['CompareOp', '=', 'in'].includes(token.name) ? { op: this.operator(token), args } : undefined;
  }

  private choice({ children }: Syntax): Expression {
    const branches = children
      .filter(({ name }) => name === 'Branch')
      .map(({ children: parts }): Branch => {
        const [when, then] = parts.filter(isPart);
        return { when: this.lower(when), then: this.lower(then) };
      });
    const last = children.at(-1)!;
    if (last.name !== 'Branch') return { op: 'if', branches, otherwise: this.lower(last) };
    this.findings.error(
      last,
      'missing-else',
      'Nothing is given for when no condition holds. End with "else" and a value.',
    );
    return { op: 'if', branches, otherwise: broken };
  }
}
