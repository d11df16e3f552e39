import { aliasOf } from '../dataset/derive.js';
import type { Model } from '../dataset/model.js';

export interface Reached {
  readonly model: Model;
  /** The joins that lead to it. */
  readonly aliases: readonly string[];
}

/** A dataset and all that it joins, each by its shortest path, nearest first. */
export function reachOf(models: ReadonlyMap<string, Model>, key: string): Reached[] {
  const start = models.get(key);
  const reached: Reached[] = start ? [{ model: start, aliases: [] }] : [];
  for (const { model, aliases } of reached) {
    for (const join of model.joins) {
      const joined = models.get(join.dataset);
      if (joined && !reached.some((known) => known.model === joined))
        reached.push({ model: joined, aliases: [...aliases, aliasOf(join)] });
    }
  }
  return reached;
}
