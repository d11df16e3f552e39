import { designKey } from './demand.js';
import type { Design, Sized } from './rollup.js';

/** A roll-up with up to this share of its store's rows is so quick to read that a smaller one is no better. */
export const NEGLIGIBLE = 1 / 50;

const MOST_TRIES = 4;

/**
 * The proposals for one origin, and wider shapes that serve combinations not yet asked for. From the smallest up, each
 * joins the first cluster with which it is still small, or no larger than the two apart.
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
  const hasJoined = async (single: Sized): Promise<boolean> => {
    const { kind, origin, covered } = single;
    for (const cluster of clusters.filter((other) => other.kind === kind).slice(-MOST_TRIES)) {
      const shape = kind.merge(cluster.shape, single.shape);
      const merged = shape === undefined ? undefined : await sized({ origin, kind, shape });
      if (!merged || merged.rows > Math.max(covered * NEGLIGIBLE, cluster.rows + single.rows)) continue;
      clusters[clusters.indexOf(cluster)] = merged;
      return true;
    }
    return false;
  };
  for (const single of singles) if (!(await hasJoined(single))) clusters.push(single);
  return [...new Set([...clusters, ...singles])];
}
