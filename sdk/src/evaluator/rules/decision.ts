import type { Code, Reason } from '../answer.js';
import { Branches } from './branches.js';
import { Compiler, type Owner } from './compiler.js';
import { malformed } from './operators.js';
import { type Closure, type Run, stop } from './run.js';
import type { DecisionConfig, Rules } from './tree.js';

const mostMatches = { first: 1, unique: 2, collect: 2 ** 30 };
const jsTypes = { boolean: 'boolean', number: 'number', text: 'string', json: undefined };

/** A decision that has rules, ready to evaluate. */
export class Decision {
  private readonly required: Closure[];
  private readonly branches: Branches;
  private readonly results: Closure[];
  private readonly otherwise: Closure;
  private readonly most: number;
  private readonly type: string | undefined;
  /** For an answer that no branch gave. */
  readonly defaultReason: Reason;
  readonly defaultCode: Code | undefined;

  constructor(
    private readonly config: DecisionConfig,
    { lets, hit, branches, otherwise, table }: Rules,
    private readonly owner: Owner,
  ) {
    if (!Object.hasOwn(mostMatches, hit) || !Object.hasOwn(jsTypes, config.type)) malformed();
    const compiler = new Compiler(owner, lets);
    this.required = config.required.map((input) => compiler.compile(input));
    this.branches = new Branches(branches, compiler);
    this.results = branches.map(({ then }) => compiler.compile(then));
    this.otherwise = compiler.compile(otherwise);
    this.most = mostMatches[hit];
    this.type = jsTypes[config.type];
    this.defaultReason = branches.length > 0 || table ? 'DEFAULT' : 'STATIC';
    this.defaultCode = table && 'NO_ROW_MATCHED';
  }

  matching(run: Run): number[] {
    const { maxProfileAge } = this.config;
    for (const input of this.required) if (input(run) === null) stop('INVALID_CONTEXT');
    if (maxProfileAge !== null) {
      const updatedAt = run.profiles![this.owner.profileSlot]?.updatedAt ?? -Infinity;
      if (run.now() - updatedAt > maxProfileAge * 1000) stop('PROFILE_STALE');
    }
    return this.branches.matching(run, this.most);
  }

  value(run: Run, matching: readonly number[]): unknown {
    let value: unknown;
    if (matching.length === 0) value = this.otherwise(run);
    else if (this.most === mostMatches.collect) value = matching.map((branch) => this.results[branch]!(run));
    else value = matching.length > 1 ? stop('SEVERAL_ROWS_MATCHED') : this.results[matching[0]!]!(run);
    if (value === null && this.type === 'boolean') return false;
    if (this.type && typeof value !== this.type) stop(value === null ? 'INVALID_CONTEXT' : 'TYPE_MISMATCH');
    return value;
  }
}
