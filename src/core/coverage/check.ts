import type { Rules } from '#evaluator';
import { BoxIndex } from './box-index.js';
import { type Box, common, contains, overlap } from './box.js';
import { Budget } from './budget.js';
import { exampleIn } from './example.js';
import { type Finding, gapFinding, type Noun, overlapFinding, unreachableFinding } from './finding.js';
import { Judge } from './judge.js';
import { Space } from './space.js';
import { uncovered } from './uncovered.js';

const MOST_STEPS = 4_000_000;
const STEPS_AN_EXAMPLE = 2000;
const mostFindings = { unreachable: 100, overlap: 50, gap: 10 };

/** Yields undefined for a suspicion that the evaluator could not confirm. */
type Search = (budget: Budget, judge: Judge) => Generator<Finding | undefined>;

class Check {
  private readonly index: BoxIndex;
  private readonly noun: Noun;

  constructor(
    private readonly rules: Rules,
    private readonly space: Space,
  ) {
    this.index = new BoxIndex(space);
    this.noun = rules.table ? 'row' : 'branch';
  }

  /** It rests on the boxes alone, since no example can show that something never happens. */
  *unreachable(budget: Budget, judge: Judge): ReturnType<Search> {
    for (const [branch, boxes] of this.space.byBranch.entries()) {
      const covering = new Set<number>();
      const isCovered = (box: Box): boolean =>
        this.rules.hit === 'first' && this.isCovered(box, branch, budget, covering);
      if (!boxes?.every(isCovered) || budget.isSpent) continue;
      const earlier = [...covering].sort((a, b) => a - b);
      const example = boxes[0] && exampleIn(boxes[0], this.space.axes);
      const matches = example && judge.of(example);
      const isShown = matches?.(branch) && earlier.some(matches);
      yield unreachableFinding(this.noun, branch, earlier, isShown ? example! : null);
    }
  }

  *overlap(budget: Budget, judge: Judge): ReturnType<Search> {
    if (!this.rules.table || this.rules.hit === 'collect') return;
    const reported = new Set<string>();
    for (const { branch, box } of this.space.boxes) {
      for (const other of this.index.overlapping(box, branch, budget)) {
        const pair: [number, number] = [other.branch, branch];
        if (reported.has(pair.join()) || !budget.spend(STEPS_AN_EXAMPLE)) continue;
        const example = exampleIn(common(other.box, box), this.space.axes);
        if (!pair.every(judge.of(example))) yield undefined;
        else {
          reported.add(pair.join());
          yield overlapFinding(pair, this.rules.hit === 'unique', example);
        }
      }
    }
  }

  *gap(budget: Budget, judge: Judge): ReturnType<Search> {
    const { axes } = this.space;
    const { branches, hit } = this.rules;
    if (branches.length === 0 || hit === 'collect') return;
    const reported = new Set<string>();
    for (const region of this.gaps(budget)) {
      if (!budget.spend(STEPS_AN_EXAMPLE + 50 * axes.length)) return;
      const example = exampleIn(region, axes);
      if (reported.size === reported.add(JSON.stringify(example)).size) continue;
      const matches = judge.of(example);
      yield branches.every((_, branch) => matches(branch) === false)
        ? gapFinding(this.noun, example)
        : undefined;
    }
  }

  /** Of opaque conditions it tries only that all are false, for which an example is easiest to make. */
  private gaps(budget: Budget): Generator<Box> {
    const { axes, boxes } = this.space;
    const expected: Box = new Map(
      axes.map((axis, at) => [at, axis.isOpaque ? axis.where('in', [true], false) : axis.expected]),
    );
    const inside = boxes.filter(({ box }) => overlap(box, expected));
    return uncovered(expected, inside, axes, budget);
  }

  private isCovered(box: Box, branch: number, budget: Budget, covering: Set<number>): boolean {
    // Most boxes have a corner that no earlier one reaches, which is quick to see.
    for (const isLowest of [true, false]) {
      const corner = new Map(
        [...box].map(([axis, spans]) => [
          axis,
          isLowest ? [spans[0]!, spans[0]! + 1] : [spans.at(-1)! - 1, spans.at(-1)!],
        ]),
      );
      if (!this.first(corner, branch, budget)) return false;
    }
    const whole = this.first(box, branch, budget);
    if (whole) covering.add(whole.branch);
    if (whole) return true;
    const earlier = [...this.index.overlapping(box, branch, budget)];
    return uncovered(box, earlier, this.space.axes, budget, covering).next().done === true;
  }

  /** The first earlier box that contains this one. */
  private first(box: Box, branch: number, budget: Budget): { branch: number } | undefined {
    for (const other of this.index.overlapping(box, branch, budget))
      if (contains(other.box, box)) return other;
    return undefined;
  }
}

/** Each finding is true. `complete` says that there are no others. */
export function checkCoverage(rules: Rules): { findings: Finding[]; complete: boolean } {
  const space = new Space(rules);
  const check = new Check(rules, space);
  const findings: Finding[] = [];
  let complete = space.isExact;
  for (const kind of ['unreachable', 'overlap', 'gap'] as const) {
    const budget = new Budget(MOST_STEPS);
    let room = mostFindings[kind];
    for (const finding of check[kind](budget, new Judge(rules, budget))) {
      if (finding && room-- > 0) findings.push(finding);
      else complete = false;
      if (room < 0) break;
    }
    complete &&= !budget.isSpent;
  }
  return { findings, complete };
}
