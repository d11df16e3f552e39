import { evaluateExpression, type Expression, isConstant, type Rules } from '#evaluator';
import { Axis, type Constant, type Relation } from './axis.js';
import { versionNumber } from './version-number.js';

export interface Atom {
  op: 'atom';
  axis: number;
  relation: Relation;
  constants: Constant[];
}

export type Formula = Atom | { op: 'and' | 'or'; parts: Formula[] } | { op: 'not'; part: Formula };

const mirrored = { '<': '>', '<=': '>=', '>': '<', '>=': '<=' } as const;

const isScalar = (value: unknown): value is Constant => typeof value !== 'object' && value !== undefined;

function valueOf(node: Expression): unknown {
  if (node.op === 'value') return node.value;
  return isConstant(node) ? evaluateExpression(node) : undefined;
}

/**
 * Reads conditions as logic over comparisons of subjects with constants. Whatever else it meets is a subject too,
 * compared with true. Subjects count as independent, which allows more inputs than can occur and never fewer.
 */
export class Formulas {
  readonly axes: Axis[] = [];
  private readonly byText = new Map<string, number>();
  private readonly bySubject = new Map<Expression, number>();
  private readonly known = new Map<Expression, Formula>();
  private readonly lets: Map<string, Expression>;

  constructor(lets: Rules['lets']) {
    this.lets = new Map(lets.map(({ name, value }) => [name, value]));
    // A name that is bound twice means different things in different places.
    if (this.lets.size < lets.length) this.lets.clear();
  }

  of(condition: Expression): Formula {
    const node = this.resolved(condition);
    let formula = this.known.get(node);
    if (!formula) this.known.set(node, (formula = this.read(node) ?? this.atom(node, 'in', [true])));
    return formula;
  }

  private resolved(node: Expression): Expression {
    const value = node.op === 'local' && this.lets.get(node.name);
    return value ? this.resolved(value) : node;
  }

  private read(node: Expression): Formula | undefined {
    if (node.op === 'value' && typeof node.value === 'boolean')
      return { op: node.value ? 'and' : 'or', parts: [] };
    if (!('args' in node)) return undefined;
    const { op, args } = node;
    if (op === 'and' || op === 'or') return { op, parts: args.map((part) => this.of(part)) };
    if (op === 'not') return { op, part: this.of(args[0]!) };
    const [left, right] = args.map((argument) => this.resolved(argument)) as [Expression, Expression];
    if (op === 'has') return this.atom(left, op, []);
    if (op === 'in') {
      const list = valueOf(right);
      return Array.isArray(list) && list.every(isScalar) && left.op !== 'semver'
        ? this.atom(left, op, list)
        : undefined;
    }
    if (op !== '==' && op !== '!=' && !(op in mirrored)) return undefined;

    const isMirrored = isConstant(left);
    const [subject, other] = isMirrored ? [right, left] : [left, right];
    const constant = subject.op === 'semver' ? versionNumber(other) : valueOf(other);
    if (!isScalar(constant)) return undefined;
    if (op === '==') return this.atom(subject, 'in', [constant]);
    if (op === '!=') return { op: 'not', part: this.atom(subject, 'in', [constant]) };
    const order = op as keyof typeof mirrored;
    return typeof constant === 'number'
      ? this.atom(subject, isMirrored ? mirrored[order] : order, [constant])
      : undefined;
  }

  private atom(subject: Expression, relation: Relation, constants: Constant[]): Atom {
    let axis = this.bySubject.get(subject);
    if (axis === undefined) {
      const text = JSON.stringify(subject);
      axis = this.byText.get(text) ?? this.axes.push(new Axis(subject)) - 1;
      this.byText.set(text, axis);
      this.bySubject.set(subject, axis);
    }
    this.axes[axis]!.note(relation, constants);
    return { op: 'atom', axis, relation, constants };
  }
}
