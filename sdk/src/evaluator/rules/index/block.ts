import type { Compiler } from '../compiler.js';
import type { Closure, Run } from '../run.js';
import type { Expression } from '../tree.js';
import { AffixColumn } from './affix-column.js';
import { Column } from './column.js';
import { InfixColumn } from './infix-column.js';
import { Lookup } from './lookup.js';
import type { Term } from './terms.js';

const MOST_COLUMNS = 32;
/** What fewer terms test is cheaper to evaluate when their turn comes. */
const FEWEST_CONSTRAINING = 2;
const FEWEST_SEARCHING = 8;

/** For each key that at least `fewest` terms have, each term's items. The most common keys come first. */
function grouped<Item extends { key: string }>(
  itemsByTerm: readonly Item[][],
  fewest: number,
): Map<number, Item[]>[] {
  const groups = new Map<string, Map<number, Item[]>>();
  itemsByTerm.forEach((items, term) => {
    for (const item of items) {
      const byTerm = groups.get(item.key) ?? new Map<number, Item[]>();
      groups.set(item.key, byTerm.set(term, [...(byTerm.get(term) ?? []), item]));
    }
  });
  return [...groups.values()].filter(({ size }) => size >= fewest).sort((a, b) => b.size - a.size);
}

/**
 * The index of a stretch of terms. For 32 terms at a time it intersects the columns' bitsets, strongest first, and
 * evaluates the rest of those that survive. It serves one search at a time.
 */
export class Block {
  private readonly lookups: Lookup[] = [];
  private readonly branches: Int32Array;
  private readonly rests: (Closure | undefined)[];
  private readonly words: number;
  private readonly lastWord: number;

  constructor(terms: readonly Term[], compiler: Compiler) {
    const words = (this.words = Math.ceil(terms.length / 32));
    this.lastWord = (-1 >>> -terms.length) | 0;
    const add = (subject: Expression, column: Lookup['column']): void => {
      this.lookups.push(new Lookup(subject, compiler.compile(subject), column));
    };

    const searched = grouped(
      terms.map(({ searches }) => searches),
      FEWEST_SEARCHING,
    ).slice(0, MOST_COLUMNS / 2);
    const constrained = grouped(
      terms.map(({ constraints }) => constraints),
      FEWEST_CONSTRAINING,
    );
    const indexed = new Set<string>();
    for (const byTerm of constrained.slice(0, MOST_COLUMNS - searched.length)) {
      const { key, subjects } = [...byTerm.values()][0]![0]!;
      indexed.add(key);
      add(subjects[0]!, new Column(byTerm, words, compiler));
    }
    for (const byTerm of searched) {
      const { op, subject } = [...byTerm.values()][0]![0]!;
      const parts = new Map([...byTerm].map(([term, [search]]) => [term, search!.part]));
      add(
        subject,
        op === 'contains' ? new InfixColumn(parts, words) : new AffixColumn(op === 'ends_with', parts, words),
      );
    }

    this.lookups.sort((a, b) => b.column.strength - a.column.strength);
    this.branches = Int32Array.from(terms, ({ branch }) => branch);
    this.rests = terms.map(({ constraints, rest }) => {
      const unindexed = constraints.filter(({ key }) => !indexed.has(key)).map(({ condition }) => condition);
      const args: Expression[] = [...unindexed, ...rest];
      return args.length > 1 ? compiler.condition({ op: 'and', args }) : args[0] && compiler.compile(args[0]);
    });
  }

  /** As `Branches.search`, within this block. */
  search(run: Run, found: number[] | undefined, most: number): number {
    const { lookups, words, branches } = this;
    let alive = words > 1 ? -1 : this.lastWord;
    for (let at = 0; at < lookups.length; at++) alive &= lookups[at]!.read(run);
    for (let word = 0; word < words; alive = this.survivors(++word)) {
      for (; alive !== 0; alive &= alive - 1) {
        const term = word * 32 + 31 - Math.clz32(alive & -alive);
        const branch = branches[term]!;
        const rest = this.rests[term];
        if (found?.at(-1) === branch || (rest !== undefined && rest(run) !== true)) continue;
        if (!found || found.push(branch) === most) return branch;
      }
    }
    return -1;
  }

  private survivors(word: number): number {
    const { lookups, words } = this;
    let alive = word < words - 1 ? -1 : word < words ? this.lastWord : 0;
    for (let at = 0; at < lookups.length && alive !== 0; at++) {
      const { bits, offset } = lookups[at]!;
      alive &= bits[offset + word]!;
    }
    return alive;
  }
}
