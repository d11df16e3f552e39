import { childrenOf, type Expression, prepareExpression, type Rules } from '#evaluator';
import type { Budget } from './budget.js';
import type { Example } from './finding.js';

const STEPS_TO_COMPILE = 10;

/** Undefined when that depends on more than the example, or the budget is spent. */
type Verdict = boolean | undefined;

const conjunctsOf = (node: Expression): Expression[] =>
  node.op === 'and' ? node.args.flatMap(conjunctsOf) : [node];

/** Asks the evaluator whether an example matches a branch. */
export class Judge {
  /** Those that depend on the example alone. */
  private readonly lets: Rules['lets'] = [];
  private readonly closedLets = new Set<string>();
  private readonly letsSize: number = 0;
  private readonly tests = new Map<Expression, (example: Example) => Verdict>();
  private readonly parts: Expression[][] = [];

  constructor(
    private readonly rules: Rules,
    private readonly budget: Budget,
  ) {
    for (const binding of rules.lets) {
      const size = this.sizeOf(binding.value);
      if (size === Infinity) this.closedLets.add(binding.name);
      else {
        this.lets.push(binding);
        this.letsSize += size;
      }
    }
  }

  of(example: Example): (branch: number) => Verdict {
    return (branch) => {
      let verdict: Verdict = true;
      for (const part of (this.parts[branch] ??= conjunctsOf(this.rules.branches[branch]!.when))) {
        const holds = (this.tests.get(part) ?? this.prepare(part))(example);
        if (holds === false) return false;
        verdict &&= holds;
      }
      return verdict;
    };
  }

  private prepare(part: Expression): (example: Example) => Verdict {
    const { budget } = this;
    const size = this.sizeOf(part) + this.letsSize;
    const evaluate =
      size < Infinity && budget.spend(size * STEPS_TO_COMPILE) && prepareExpression(part, this.lets);
    const test = ({ context, profile }: Example): Verdict =>
      evaluate && budget.spend(size) ? evaluate(context, profile) === true : undefined;
    this.tests.set(part, test);
    return test;
  }

  /** Infinite for what an example cannot settle. */
  private sizeOf(node: Expression): number {
    if ('key' in node || node.op === 'rollout' || node.op === 'now') return Infinity;
    if (node.op === 'local' && this.closedLets.has(node.name)) return Infinity;
    return childrenOf(node).reduce((sum, child) => sum + this.sizeOf(child), 1);
  }
}
