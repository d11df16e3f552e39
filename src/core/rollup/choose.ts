import { NEGLIGIBLE } from './candidates.js';
import type { Demand } from './demand.js';
import type { Sized } from './rollup.js';

export interface Option extends Pick<Sized, 'rows' | 'covered'> {
  readonly bytes: number;
  readonly exists: boolean;
  /** For each demand in turn, its cost as a fraction of that from raw rows. Infinity if it cannot meet it. */
  readonly costs: readonly number[];
}

export interface Terms {
  readonly demands: readonly Pick<Demand, 'count' | 'rawMs'>[];
  readonly budget: number;
  /** Nothing is gained by getting a query further under this. */
  readonly instantMs: number;
}

/** A large roll-up must have saved the logged queries about as long as its rows take to write. */
const WRITE_MS_A_ROW = 2e-4;
const FREE_ROWS = 1e6;
/** Estimates are rough, so a second roll-up for the same demand must be this much faster, and a rebuild this much better. */
const MARGIN = 2;

function savingOf(option: Option, others: readonly Option[], { demands, instantMs }: Terms): number {
  return demands.reduce((saving, { count, rawMs }, index) => {
    const cost = option.costs[index]!;
    if (cost >= 1) return saving;
    const rival = Math.min(1, ...others.map(({ costs }) => costs[index]!));
    if (rival < 1 && cost * MARGIN > rival) return saving;
    return saving + count * (Math.max(instantMs, rawMs * rival) - Math.max(instantMs, rawMs * cost));
  }, 0);
}

function pays(option: Option, saving: number): boolean {
  return saving > (option.exists ? 0 : Math.max(0, option.rows - FREE_ROWS) * WRITE_MS_A_ROW);
}

/** Greedily by time saved a row, within the budget. One that later picks have made needless gives its room back. */
export function choose<Chosen extends Option>(options: readonly Chosen[], terms: Terms): Chosen[] {
  const open = new Set(options);
  let chosen: Chosen[] = [];
  for (;;) {
    const room = terms.budget - chosen.reduce((sum, { bytes }) => sum + bytes, 0);
    let best: { option: Chosen; worth: number } | undefined;
    for (const option of open) {
      const saving = option.bytes <= room ? savingOf(option, chosen, terms) : 0;
      const worth = ((option.exists ? MARGIN : 1) * saving) / (1 + option.rows + option.covered * NEGLIGIBLE);
      if (pays(option, saving) && worth > (best?.worth ?? 0)) best = { option, worth };
    }
    if (!best) return chosen;
    open.delete(best.option);
    chosen.push(best.option);
    for (const option of [...chosen]) {
      const others = chosen.filter((other) => other !== option);
      if (!pays(option, savingOf(option, others, terms))) chosen = others;
    }
  }
}
