import type { Code, Reason } from '../answer.js';
import { Branches } from './branches.js';
import { Compiler, type Owner } from './compiler.js';
import { STRETCH } from './functions.js';
import { malformed } from './operators.js';
import { type Closure, type Run, stop } from './run.js';
import type { DecisionConfig, Rules } from './tree.js';

const mostMatches = { first: 1, unique: 2, collect: 2 ** 30 };
const typeTests = {
  boolean: (value: unknown) => typeof value === 'boolean',
  number: (value: unknown) => typeof value === 'number',
  text: (value: unknown) => typeof value === 'string',
  json: () => true,
};

/** A value built from other decisions' could otherwise multiply at each step of a chain. */
function spendOnParts(run: Run, value: unknown): void {
  run.spend(typeof value === 'string' ? 1 + value.length / STRETCH : 1);
  if (typeof value === 'object' && value !== null)
    for (const part of Object.values(value)) spendOnParts(run, part);
}

/** A decision that has rules, ready to evaluate. */
export class Decision {
  private readonly required: Closure[];
  private readonly hasDemands: boolean;
  private readonly branches: Branches;
  private readonly results: Closure[];
  private readonly otherwise: Closure;
  private readonly most: number;
  private readonly hasType: (value: unknown) => boolean;
  /** For an answer that no branch gave. */
  readonly defaultReason: Reason;
  readonly defaultCode: Code | undefined;

  constructor(
    private readonly config: DecisionConfig,
    { lets, hit, branches, otherwise, table }: Rules,
    private readonly owner: Owner,
  ) {
    if (!Object.hasOwn(mostMatches, hit) || !Object.hasOwn(typeTests, config.type)) malformed();
    const compiler = new Compiler(owner, lets);
    this.required = config.required.map((input) => compiler.compile(input));
    this.hasDemands = this.required.length > 0 || config.maxProfileAge !== null;
    this.branches = new Branches(branches, compiler);
    this.results = branches.map(({ then }) => compiler.compile(then));
    this.otherwise = compiler.compile(otherwise);
    this.most = mostMatches[hit];
    this.hasType = typeTests[config.type];
    this.defaultReason = branches.length > 0 || table ? 'DEFAULT' : 'STATIC';
    this.defaultCode = table && 'NO_ROW_MATCHED';
  }

  /** The first branch that matches, or -1. With `found`, which all policies but `first` need, it lists them too. */
  match(run: Run, found: number[] | undefined): number {
    if (this.hasDemands) this.checkDemands(run);
    const last = this.branches.search(run, found, this.most);
    return found ? (found[0] ?? -1) : last;
  }

  value(run: Run, first: number, found: readonly number[] | undefined): unknown {
    const value =
      found && found.length > 0
        ? this.valueOfAll(run, found)
        : (first < 0 ? this.otherwise : this.results[first]!)(run);
    if (run.used && typeof value === 'object') spendOnParts(run, value);
    if (this.hasType(value)) return value;
    if (value !== null) stop('TYPE_MISMATCH');
    return this.config.type === 'boolean' ? false : stop('INVALID_CONTEXT');
  }

  /** For `match` to fill, where the first branch alone does not settle the answer. */
  list(): number[] | undefined {
    return this.most > 1 ? [] : undefined;
  }

  private valueOfAll(run: Run, found: readonly number[]): unknown {
    if (this.most === mostMatches.collect) return found.map((branch) => this.results[branch]!(run));
    return found.length > 1 ? stop('SEVERAL_ROWS_MATCHED') : this.results[found[0]!]!(run);
  }

  private checkDemands(run: Run): void {
    const { maxProfileAge } = this.config;
    for (const input of this.required) if (input(run) === null) stop('INVALID_CONTEXT');
    if (maxProfileAge !== null) {
      const updatedAt = run.profiles![this.owner.profileSlot]?.updatedAt ?? -Infinity;
      if (run.now() - updatedAt > maxProfileAge * 1000) stop('PROFILE_STALE');
    }
  }
}
