import type { Need } from '../query/need.js';
import type { Relation } from '../query/relation.js';
import { withNeeds } from '../query/supply.js';
import { rawMsOf } from './effort.js';
import type { Extent } from './extent.js';
import type { Origin } from './kind.js';
import { offerOf } from './offer.js';
import { currentRows, type Rollup } from './rollup.js';

export interface Use {
  readonly rollup: Rollup;
  /** Estimates, for the needs that it supplies. */
  readonly rawMs: number;
  readonly ms: number;
}

export interface Route {
  readonly plan: Relation;
  readonly uses: readonly Use[];
  readonly reason: string;
}

function reasonFor(uses: readonly Use[], unmet: 'none' | 'unheld' | 'dearer'): string {
  if (uses.length === 0 && unmet === 'none')
    return 'It reads single rows, or a table that roll-ups are not made of.';
  if (uses.length === 0)
    return unmet === 'dearer'
      ? 'The raw rows are estimated to be faster than any roll-up that could answer.'
      : 'No roll-up holds all the fields that it reads.';
  const sentences = uses.map(({ rollup: { kind, shape, rows }, ms, rawMs }) => {
    const size = `${rows.toLocaleString('en-US')} rows`;
    return `Reads "${kind.describe(shape)}" (${size}), estimated at ${Math.ceil(ms)} ms against ${Math.ceil(rawMs)} ms from raw rows.`;
  });
  return `${sentences.join(' ')} What roll-ups do not hold, such as the newest arrivals, comes from raw rows.`;
}

/** Meets each of a plan's needs from the cheapest roll-up that can, unless the raw rows are cheaper. */
export function routeOf(
  plan: Relation,
  rollups: readonly Rollup[],
  extents: (origin: Origin) => Extent,
): Route {
  const uses = new Map<Rollup, Use>();
  let unmet: Parameters<typeof reasonFor>[1] = 'none';

  const supply = (need: Need, isWithin: boolean): Relation | undefined => {
    const extent = extents(need);
    const [best] = rollups
      .flatMap((rollup) => {
        const offer = offerOf(rollup, need, extent);
        return offer ? [{ ...offer, rollup }] : [];
      })
      .sort((a, b) => a.cost - b.cost);
    if (!best?.whole || best.cost >= 1) {
      unmet = best ? 'dearer' : 'unheld';
      return undefined;
    }
    const { rollup, cost } = best;
    // A part day is already in the estimate of the need that it belongs to.
    const rawMs = isWithin ? 0 : rollup.pace * rawMsOf(need, extent);
    const before = uses.get(rollup) ?? { rawMs: 0, ms: 0 };
    uses.set(rollup, { rollup, rawMs: before.rawMs + rawMs, ms: before.ms + rawMs * cost });
    const { relation } = rollup.kind.supply(rollup.shape, need, currentRows(rollup))!;
    return withNeeds(relation, (inner) => supply(inner, true));
  };

  const routed = withNeeds(plan, (need) => supply(need, false));
  return { plan: routed, uses: [...uses.values()], reason: reasonFor([...uses.values()], unmet) };
}
