import type { Compiler } from '../compiler.js';
import type { Run } from '../run.js';
import type { Expression } from '../tree.js';
import { Column } from './column.js';
import type { Constraint, Term } from './terms.js';

const MOST_COLUMNS = 32;

/** The subjects that most terms constrain. One that a single term reads is cheaper to read when that term's turn comes. */
function commonSubjects(terms: readonly Term[]): Map<string, Map<number, Constraint[]>> {
  const subjects = new Map<string, Map<number, Constraint[]>>();
  terms.forEach(({ constraints }, term) => {
    for (const constraint of constraints) {
      const byTerm = subjects.get(constraint.key) ?? new Map<number, Constraint[]>();
      subjects.set(constraint.key, byTerm.set(term, [...(byTerm.get(term) ?? []), constraint]));
    }
  });
  const common = [...subjects]
    .filter(([, byTerm]) => byTerm.size > 1)
    .sort(([, a], [, b]) => b.size - a.size);
  return new Map(common.slice(0, MOST_COLUMNS));
}

/** The index of a stretch of terms: it intersects each column's bitset, then evaluates the rest of the survivors. */
export class Block {
  private readonly columns: Column[];
  private readonly bits: Int32Array[];
  private readonly branches: Int32Array;
  private readonly rests: (((run: Run) => boolean | null) | undefined)[];

  constructor(terms: readonly Term[], compiler: Compiler) {
    const words = Math.ceil(terms.length / 32);
    const subjects = commonSubjects(terms);
    this.columns = [...subjects.values()].map((byTerm) => {
      const [first] = byTerm.values();
      return new Column(compiler.compile(first![0]!.subjects[0]!), byTerm, words, compiler);
    });
    this.bits = this.columns.map((column) => column.bits);
    this.branches = Int32Array.from(terms, ({ branch }) => branch);
    this.rests = terms.map(({ constraints, rest }) => {
      const unindexed = constraints.filter(({ key }) => !subjects.has(key)).map(({ condition }) => condition);
      const args: Expression[] = [...unindexed, ...rest];
      return args.length > 0 ? compiler.condition({ op: 'and', args }) : undefined;
    });
  }

  /** Adds the branches that match to `found`, until that holds `most`. */
  search(run: Run, found: number[], most: number): void {
    const { columns, bits, branches, rests } = this;
    const count = columns.length;
    const offsets = new Array<number>(count);
    for (let at = 0; at < count; at++) offsets[at] = columns[at]!.offsetOf(columns[at]!.subject(run));

    for (let word = 0; word * 32 < branches.length; word++) {
      let alive = -1;
      for (let at = 0; at < count && alive !== 0; at++) alive &= bits[at]![offsets[at]! + word]!;
      for (; alive !== 0; alive &= alive - 1) {
        const term = word * 32 + 31 - Math.clz32(alive & -alive);
        if (term >= branches.length) return;
        const branch = branches[term]!;
        const rest = rests[term];
        if ((found.length > 0 && found[found.length - 1] === branch) || (rest && !rest(run))) continue;
        if (found.push(branch) === most) return;
      }
    }
  }
}
