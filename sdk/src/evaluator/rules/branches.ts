import type { Compiler } from './compiler.js';
import { Block } from './index/block.js';
import { termsOf } from './index/terms.js';
import type { Run } from './run.js';
import type { Branch } from './tree.js';

const FEWEST_INDEXED = 4;
/** A block's memory grows with the square of its terms. */
const BLOCK_TERMS = 2048;

/** Finds the branches whose conditions hold. */
export class Branches {
  private readonly conditions: ((run: Run) => boolean | null)[];
  /** Each is built when a search first gets that far. */
  private readonly blocks: Block[] = [];
  private indexed = 0;

  constructor(
    private readonly branches: readonly Branch[],
    private readonly compiler: Compiler,
  ) {
    this.conditions = branches.map(({ when }) => compiler.condition(when));
  }

  /** In order, and no more than `most`. */
  matching(run: Run, most: number): number[] {
    const found: number[] = [];
    const { conditions, blocks } = this;
    if (run.tracer || conditions.length < FEWEST_INDEXED) {
      for (let branch = 0; branch < conditions.length && found.length < most; branch++) {
        if (run.tracer ? this.traced(run, branch) : conditions[branch]!(run)) found.push(branch);
      }
      return found;
    }
    for (let at = 0; found.length < most && (at < blocks.length || this.addBlock()); at++) {
      blocks[at]!.search(run, found, most);
    }
    return found;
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
