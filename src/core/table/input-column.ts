import type { DecisionType, Expression } from '#evaluator';
import { compileExpression, printExpression, type Scope } from '../language/index.js';
import { masked, parseCell, type Test } from './cell-syntax.js';
import { type Cell, compileCell, joined, unplaced } from './cell.js';
import { ambiguous, CellFault, type Remark } from './diagnostic.js';
import { isQuoted, type Plain, readPlain } from './plain-value.js';

const placeholder = /(?<![\p{L}\p{N}?])\?/gu;

const negated = (expression: Expression): Expression =>
  expression.op === 'not' ? expression.args[0]! : { op: 'not', args: [expression] };

/** What requests happen to send must not change what a cell means. */
function declaredType(heading: string, scope: Scope): DecisionType {
  const attributes = new Map([...scope.attributes].filter(([, { source }]) => source === 'declared'));
  return compileExpression(heading, { ...scope, attributes }).type;
}

function constantOf(node: Expression, op: RegExp): Plain | undefined {
  const operand = 'args' in node && op.test(node.op) ? node.args[1] : undefined;
  return operand?.op === 'value' && typeof operand.value !== 'object' ? operand.value : undefined;
}

/** Whether the lower bound among these comparisons is below the upper one, if they have two different ones. */
function areOrdered(tests: readonly Expression[]): boolean | undefined {
  const [low, high] = [/^>/, /^</].map((op) =>
    tests.map((test) => constantOf(test, op)).find((bound) => typeof bound === 'number'),
  );
  return low === undefined || high === undefined || low === high ? undefined : low < high;
}

/** Turns the cells under one heading into conditions. */
export class InputColumn {
  private readonly source: string;
  private readonly type: DecisionType;
  /** What the checker says of a comparison with a plain value depends only on the operator and the type. */
  private readonly accepted = new Set<string>();

  constructor(
    private readonly heading: string,
    private readonly subject: Expression,
    private readonly headingRemarks: readonly Remark[],
    private readonly scope: Scope,
  ) {
    const printed = printExpression(subject);
    this.source = /\s/.test(masked(printed)) ? `(${printed})` : printed;
    this.type = declaredType(heading, scope);
  }

  read(text: string): Cell {
    const outline = masked(text);
    const places = [...outline.matchAll(placeholder)].map(({ index }) => index);
    const namesItself =
      text.trimStart().startsWith(this.heading) &&
      /^\s*([<>]|[!=]=|(not )?in\s*\[)/.test(text.trimStart().slice(this.heading.length));
    return places.length > 0 || namesItself ? this.condition(text, places) : this.choices(text);
  }

  private compile(source: string): Cell {
    const { expression, remarks } = compileCell(source, this.scope, 'boolean');
    const isNew = ({ message }: Remark): boolean =>
      !this.headingRemarks.some((old) => old.message === message);
    return { expression, remarks: remarks.filter(isNew) };
  }

  private condition(text: string, places: readonly number[]): Cell {
    const pieces = [-1, ...places].map((place, at) => text.slice(place + 1, places[at]));
    const { expression, remarks } = this.compile(pieces.join(this.source));
    const growth = this.source.length - 1;
    const inCell = (offset = 0): number =>
      offset -
      places.reduce((sum, place, at) => sum + Math.min(Math.max(offset - place - at * growth, 0), growth), 0);
    return {
      expression,
      remarks: remarks.map((remark) => ({ ...remark, from: inCell(remark.from), to: inCell(remark.to) })),
    };
  }

  private choices(text: string): Cell {
    const syntax = parseCell(text);
    const remarks: Remark[] = [];
    const choices = syntax.choices.map((choice) => choice.map((test) => this.test(test, remarks)));
    if (!choices.every((tests) => tests.every((test) => test !== null))) return { expression: null, remarks };
    if (choices.some((tests) => areOrdered(tests) === false)) {
      throw new CellFault('empty-range', 'No number is in this range. Put the lower end first.');
    }
    if (areOrdered(choices.filter((tests) => tests.length === 1).flat())) {
      ambiguous('A comma means "or", so every number would match. Write a range as >= 600 and < 700.');
    }
    const any = this.anyOf(choices.map((tests) => joined('and', tests)));
    const first = choices[0] && constantOf(choices[0][0]!, /^[=<>]/);
    return {
      expression: syntax.negated ? negated(any) : any,
      remarks,
      type: first === undefined ? undefined : typeof first,
    };
  }

  private anyOf(choices: Expression[]): Expression {
    const values = choices.map((choice) => constantOf(choice, /^==$/));
    if (new Set(values.filter((value) => value !== undefined).map((value) => typeof value)).size > 1) {
      ambiguous('This list mixes types. Put quotes around each value that is text.');
    }
    return choices.length !== 1 && values.every((value) => value !== undefined)
      ? { op: 'in', args: [this.subject, { op: 'value', value: values }] }
      : joined('or', choices);
  }

  private test({ op, operand }: Test, remarks: Remark[]): Expression | null {
    if (op === '!=') {
      const equal = this.test({ op: '==', operand }, remarks);
      return equal && negated(equal);
    }
    if (op === '==' && /^null$/i.test(operand)) return negated({ op: 'has', args: [this.subject] });
    const { value, source = JSON.stringify(value) } = this.operand(op, operand);
    const shape = `${op} ${typeof value}`;
    if (value !== undefined && this.accepted.has(shape))
      return { op, args: [this.subject, { op: 'value', value }] };
    const cell = this.compile(
      /^\w/.test(op) ? `${op}(${this.source}, ${source})` : `${this.source} ${op} ${source}`,
    );
    if (cell.remarks.length === 0) this.accepted.add(shape);
    remarks.push(...cell.remarks.map(unplaced));
    return cell.expression;
  }

  private operand(op: Test['op'], text: string): { value?: Plain; source?: string } {
    const { op: reader } = this.subject;
    const isOrdering = /^[<>]/.test(op);
    if ((reader === 'time' || reader === 'semver') && (isQuoted(text) || /^v?\d/i.test(text))) {
      return { source: `${reader}(${JSON.stringify(readPlain(text, 'text'))})` };
    }
    if (!isOrdering)
      return { value: readPlain(text, /^\w/.test(op) && op !== 'contains' ? 'text' : this.type) };
    if (/^"?v?\d+([./-])\d+\1\d/i.test(text)) {
      ambiguous(
        `To compare dates, head the column time(${this.source}) and write 2026-03-01. For versions, head it semver(${this.source}).`,
      );
    }
    const value = readPlain(text, 'json');
    return typeof value === 'number' ? { value } : { source: `(${text})` };
  }
}
