import type { Expression, Json } from '#evaluator';
import { difference, intersection, membersOf, type Spans, spansOf, union } from './spans.js';

export type Constant = string | number | boolean;

export type Relation = 'has' | 'in' | '<' | '<=' | '>' | '>=';

const [MISSING, OTHER_TYPE, FALSE, TRUE, OTHER_TEXT] = [0, 1, 2, 3, 4];

const MOST_TRIED = 64;

function between(low: number | undefined, high: number | undefined): number {
  if (low === undefined) return high === undefined ? 0 : Math.ceil(high) - 1;
  const next = Math.floor(low) + 1;
  return high === undefined || next < high ? next : low / 2 + high / 2;
}

/**
 * The values of one subject, in classes that no condition can tell apart: missing, another type, false, true,
 * unnamed text, each named text, and then each named number and the stretches around them, in order.
 */
export class Axis {
  private readonly named = new Set<Constant>();
  private readonly classes = new Map<Constant, number>([
    [false, FALSE],
    [true, TRUE],
  ]);
  private readonly values: (Constant | undefined)[] = [undefined, undefined, false, true, undefined];
  private firstNumber = 0;
  private readonly relations = new Set<Relation>();
  all: Spans = [];
  /** Values of the types that it is compared with, and none only if a condition asks about that. */
  expected: Spans = [];

  constructor(readonly subject: Expression) {}

  /** Whether the subject is a condition that could not be read any further. */
  get isOpaque(): boolean {
    return !('path' in this.subject) && this.named.has(true);
  }

  note(relation: Relation, constants: readonly Constant[]): void {
    this.relations.add(relation);
    for (const constant of constants) this.named.add(constant);
  }

  /** Once all conditions are noted. */
  seal(): void {
    const { named, values, classes } = this;
    for (const text of named) if (typeof text === 'string') classes.set(text, values.push(text) - 1);
    this.firstNumber = values.push(undefined) - 1;
    const numbers = [...named].filter((constant) => typeof constant === 'number').sort((a, b) => a - b);
    for (const number of numbers) classes.set(number, values.push(number, undefined) - 2);
    this.all = [0, values.length];
    const types = named.size > 0 ? new Set([...named].map((constant) => typeof constant)) : ['string'];
    this.expected = [...types]
      .map((type) => this.ofType(type))
      .reduce(union, this.relations.has('has') ? [MISSING, MISSING + 1] : []);
  }

  /** The classes for which the relation is true, or those for which it is false. For the rest it is unknown. */
  where(relation: Relation, constants: readonly Constant[], truth: boolean): Spans {
    const end = this.values.length;
    if (relation === 'has') return truth ? [MISSING + 1, end] : [MISSING, MISSING + 1];
    const members = constants.map((constant) => this.classes.get(constant)!);
    if (relation !== 'in') {
      const edge = members[0]! + (relation === '<=' || relation === '>' ? 1 : 0);
      return relation.startsWith('<') === truth ? [this.firstNumber, edge] : [edge, end];
    }
    if (truth) return spansOf(members);
    const comparable = [...new Set(constants.map((constant) => typeof constant))]
      .map((type) => this.ofType(type))
      .reduce(intersection, [MISSING + 1, end]);
    return difference(comparable, spansOf(members));
  }

  /** As ordinary a value as these classes hold. Null stands for a missing one. */
  sample(spans: Spans): Json {
    const usual = difference(intersection(spans, this.expected), [MISSING, MISSING + 1]);
    const values: Json[] = [];
    for (const member of membersOf(usual.length > 0 ? usual : spans)) {
      if (values.push(this.valueOf(member)) === MOST_TRIED || usual.length === 0) break;
    }
    const isNamed = (value: Json): boolean => this.named.has(value as Constant);
    return values.find(isNamed) ?? values.find(Number.isInteger) ?? values[0]!;
  }

  private ofType(type: string): Spans {
    if (type === 'boolean') return [FALSE, TRUE + 1];
    return type === 'string' ? [OTHER_TEXT, this.firstNumber] : [this.firstNumber, this.values.length];
  }

  private valueOf(member: number): Json {
    if (member <= OTHER_TYPE) return member === MISSING ? null : [];
    if (member !== OTHER_TEXT) {
      const [low, high] = [
        member > this.firstNumber ? this.values[member - 1] : undefined,
        this.values[member + 1],
      ];
      return this.values[member] ?? between(low as number | undefined, high as number | undefined);
    }
    let text = 'other';
    for (let suffix = 2; this.named.has(text); suffix++) text = `other${suffix}`;
    return text;
  }
}
