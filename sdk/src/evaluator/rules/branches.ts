import type { Compiler, Condition } from './compiler.js';
import { Block } from './index/block.js';
import { termsOf } from './index/terms.js';
import type { Run } from './run.js';
import type { Branch } from './tree.js';

const FEWEST_INDEXED = 4;
/** A block's memory grows with the square of its terms. */
const BLOCK_TERMS = 2048;

/** Finds the branches whose conditions hold. */
export class Branches {
  private readonly conditions: Condition[];
  /** Each is built when a search first gets that far. */
  private readonly blocks: Block[] = [];
  private indexed = 0;
  /** A getter in a context may ask for the same decision while the blocks are in use. */
  private isSearching = false;

  constructor(
    private readonly branches: readonly Branch[],
    private readonly compiler: Compiler,
  ) {
    this.conditions = branches.map(({ when }) => compiler.condition(when));
  }

  /**
   * Adds the branches that match to `found`, in order, until that holds `most`. Without a list it stops at the
   * first. It returns the branch at which it stopped, or -1.
   */
  search(run: Run, found: number[] | undefined, most: number): number {
    const { conditions, blocks } = this;
    if (conditions.length < FEWEST_INDEXED || run.tracer || this.isSearching) {
      for (let branch = 0; branch < conditions.length; branch++) {
        const holds = run.tracer ? this.traced(run, branch) : conditions[branch]!(run);
        if (holds && (!found || found.push(branch) === most)) return branch;
      }
      return -1;
    }
    let last = -1;
    this.isSearching = true;
    try {
      for (let at = 0; last < 0 && (at < blocks.length || this.addBlock()); at++) {
        last = blocks[at]!.search(run, found, most);
      }
    } finally {
      this.isSearching = false;
    }
    return last;
  }

  private traced(run: Run, branch: number): boolean | null {
    return run.apart(
      () => this.conditions[branch]!(run),
      ({ notes }, result) => run.tracer!.branches.push({ branch, result, notes }),
    );
  }

  private addBlock(): boolean {
    const terms = [];
    let next = this.indexed;
    for (; next < this.branches.length && terms.length < BLOCK_TERMS; next++) {
      terms.push(...termsOf(this.branches[next]!.when, next, this.compiler));
    }
    if (next === this.indexed) return false;
    this.blocks.push(new Block(terms, this.compiler));
    this.indexed = next;
    return true;
  }
}
