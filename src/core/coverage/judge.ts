import { childrenOf, evaluateExpression, type Expression, type Rules } from '#evaluator';
import type { Budget } from './budget.js';
import type { Example } from './finding.js';

const STEPS_A_NODE = 5;

const conjunctsOf = (node: Expression): Expression[] =>
  node.op === 'and' ? node.args.flatMap(conjunctsOf) : [node];

/** Asks the evaluator whether an example matches a branch. */
export class Judge {
  /** Those that depend on the example alone. */
  private readonly lets: Rules['lets'] = [];
  private readonly closedLets = new Set<string>();
  private readonly sizes = new Map<Expression, number>();
  private readonly letsSize: number = 0;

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

  /** For each branch: true or false, or undefined when that depends on more than the example or the budget is spent. */
  of({ context, profile }: Example): (branch: number) => boolean | undefined {
    const known = new Map<Expression, boolean | undefined>();
    const holds = (part: Expression): boolean | undefined => {
      const size = this.sizeOf(part) + this.letsSize;
      if (!known.has(part) && size < Infinity && this.budget.spend(size * STEPS_A_NODE)) {
        known.set(part, evaluateExpression(part, context, profile, this.lets) === true);
      }
      return known.get(part);
    };
    return (branch) => {
      const parts = conjunctsOf(this.rules.branches[branch]!.when);
      if (!this.budget.spend(1)) return undefined;
      return parts.some((part) => holds(part) === false) ? false : parts.every(holds) || undefined;
    };
  }

  /** Infinite for what an example cannot settle. */
  private sizeOf(node: Expression): number {
    if ('key' in node || node.op === 'rollout' || node.op === 'now') return Infinity;
    if (node.op === 'local' && this.closedLets.has(node.name)) return Infinity;
    if (node.op === 'value') return Array.isArray(node.value) ? 1 + node.value.length / 10 : 1;
    let size = this.sizes.get(node);
    size ??= childrenOf(node).reduce((sum, child) => sum + this.sizeOf(child), 1);
    this.sizes.set(node, size);
    return size;
  }
}
