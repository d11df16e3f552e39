import { designKey } from './demand.js';
import type { Design, Sized } from './rollup.js';

/** A roll-up with up to this share of its store's rows is so quick to read that a smaller one is no better. */
export const NEGLIGIBLE = 1 / 50;

const MOST_TRIES = 4;

/**
 * The proposals for one origin, and wider shapes that serve combinations not yet asked for. From the smallest up, each
 * joins the cluster that it adds least to, if that stays small, or no larger than the two apart.
 */
export async function candidatesOf(
  proposals: readonly Design[],
  estimate: (design: Design) => Promise<Sized | undefined>,
): Promise<Sized[]> {
  const known = new Map<string, Sized | undefined>();
  const sized = async (design: Design): Promise<Sized | undefined> => {
    const key = designKey(design);
    if (!known.has(key)) known.set(key, await estimate(design));
    return known.get(key);
  };
  for (const proposal of proposals) await sized(proposal);
  const singles = [...known.values()].filter((one) => one !== undefined).sort((a, b) => a.rows - b.rows);

  const clusters: Sized[] = [];
  for (const single of singles) {
    const { kind, origin, covered } = single;
    let best: { cluster: Sized; merged: Sized; growth: number } | undefined;
    for (const cluster of clusters.filter((other) => other.kind === kind).slice(-MOST_TRIES)) {
      const shape = kind.merge(cluster.shape, single.shape);
      const merged = shape === undefined ? undefined : await sized({ origin, kind, shape });
      if (!merged || merged.rows > Math.max(covered * NEGLIGIBLE, cluster.rows + single.rows)) continue;
      const growth = merged.rows - cluster.rows;
      if (!best || growth < best.growth) best = { cluster, merged, growth };
      if (growth === 0) break;
    }
    if (best) clusters[clusters.indexOf(best.cluster)] = best.merged;
    else clusters.push(single);
  }
  // The widest come first, to win a tie.
  return [...new Set([...clusters, ...[...known.values()].reverse()])].filter((one) => one !== undefined);
}

const SLIGHTLY_LARGER = 1.25;

/** Whether another keeps all that it does and more in hardly more rows, and so serves more of what is yet to be asked. */
export function isOutdone({ kind, shape, rows, covered }: Sized, others: readonly Sized[]): boolean {
  const own = JSON.stringify(shape);
  return others.some((other) => {
    const wider = JSON.stringify(other.shape);
    const isSmall = other.rows <= SLIGHTLY_LARGER * Math.max(rows, covered * NEGLIGIBLE);
    return (
      other.kind === kind &&
      wider !== own &&
      isSmall &&
      JSON.stringify(kind.merge(other.shape, shape)) === wider
    );
  });
}
