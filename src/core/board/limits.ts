import type { Model } from '../dataset/model.js';
import type { Viewer } from '../dataset/viewer.js';
import { Refusal } from '../refusal.js';
import { reachOf } from './reach.js';

export function isLimited(viewer: Viewer | null): boolean {
  return (
    viewer !== null &&
    Object.keys(viewer.attributes).length + viewer.filters.length + viewer.masked.length > 0
  );
}

/** Whoever gave a viewer attributes meant to limit them, so a dataset that no condition ties to one is not shown whole. */
export function refuseIdleAttributes(
  models: ReadonlyMap<string, Model>,
  dataset: string,
  viewer: Viewer | null,
): void {
  if (!viewer || Object.keys(viewer.attributes).length === 0) return;
  const conditions = reachOf(models, dataset).flatMap(({ model }) => [
    ...model.rowFilters,
    ...viewer.filters
      .filter((filter) => model.lineage.includes(filter.dataset))
      .map(({ condition }) => condition),
  ]);
  if (conditions.some((condition) => /\bviewer\b/.test(condition))) return;
  throw new Refusal(
    'forbidden',
    'attributes-unread',
    `The viewer has attributes, but no row filter of "${dataset}" reads them. Add one such as region == viewer.region.`,
  );
}
