import type { Rules } from '#evaluator';
import type { Axis } from './axis.js';
import { type Box, type BranchBox, common, overlap } from './box.js';
import { Budget } from './budget.js';
import { type Formula, Formulas } from './formula.js';
import { holds, union } from './spans.js';

const MOST_BOXES_EACH = 64;
const MOST_STEPS = 1_000_000;

const anything: Box = new Map();

/** All inputs, and the boxes in which each branch's condition is true. */
export class Space {
  readonly axes: readonly Axis[];
  /** In the order of their branches. */
  readonly boxes: BranchBox[] = [];
  /** Undefined for a condition that has too many ways to be true. */
  readonly byBranch: (Box[] | undefined)[];
  private readonly budget = new Budget(MOST_STEPS);
  private readonly known = [new Map<Formula, Box[] | undefined>(), new Map<Formula, Box[] | undefined>()];

  constructor({ lets, branches }: Rules) {
    const formulas = new Formulas(lets);
    const conditions = branches.map(({ when }) => formulas.of(when));
    this.axes = formulas.axes;
    for (const axis of this.axes) axis.seal();
    this.byBranch = conditions.map((condition) => this.where(condition, true));
    this.byBranch.forEach((boxes, branch) => boxes?.forEach((box) => this.boxes.push({ branch, box })));
  }

  /** Whether each subject is an attribute that no other depends on, and each condition could be read. */
  get isExact(): boolean {
    const paths = this.axes.map(({ subject }) =>
      'path' in subject ? JSON.stringify([subject.op, ...subject.path]).slice(0, -1) + ',' : '',
    );
    const isApart = (path: string, at: number): boolean => path !== '' && !paths[at + 1]?.startsWith(path);
    return paths.sort().every(isApart) && !this.byBranch.includes(undefined);
  }

  private where(formula: Formula, truth: boolean): Box[] | undefined {
    const known = this.known[Number(truth)]!;
    if (!known.has(formula)) known.set(formula, this.expand(formula, truth));
    return known.get(formula);
  }

  private expand(formula: Formula, truth: boolean): Box[] | undefined {
    if (formula.op === 'not') return this.where(formula.part, !truth);
    if (formula.op === 'atom') {
      const spans = this.axes[formula.axis]!.where(formula.relation, formula.constants, truth);
      return spans.length > 0 ? [new Map([[formula.axis, spans]])] : [];
    }
    const needsAll = (formula.op === 'and') === truth;
    let boxes = needsAll ? [anything] : [];
    for (const part of formula.parts) {
      const own = this.where(part, truth);
      if (!own || !this.budget.spend(needsAll ? boxes.length * own.length : boxes.length)) return undefined;
      boxes = needsAll
        ? boxes.flatMap((a) => own.filter((b) => overlap(a, b)).map((b) => common(a, b)))
        : own.reduce((others, box) => this.withBox(others, box), boxes);
      if (boxes.length > MOST_BOXES_EACH) return undefined;
    }
    return boxes;
  }

  /** Alternatives on a single axis become one box. */
  private withBox(boxes: readonly Box[], box: Box): Box[] {
    const [axis = -1] = box.keys();
    const twin = box.size === 1 && boxes.find((other) => other.size === 1 && other.has(axis));
    if (!twin) return [...boxes, box];
    const spans = union(twin.get(axis)!, box.get(axis)!);
    return boxes.with(
      boxes.indexOf(twin),
      holds(spans, this.axes[axis]!.all) ? anything : new Map([[axis, spans]]),
    );
  }
}
