import type { Model } from '../dataset/model.js';
import type { Viewer } from '../dataset/viewer.js';
import { Refusal } from '../refusal.js';
import { reachOf } from './reach.js';

export interface Reader {
  /** Null for the team. */
  readonly viewer: Viewer | null;
  /** Set when a token came with attributes, even if it turned out to have none. */
  readonly isAttributed?: boolean;
}

function hasAttributes({ viewer, isAttributed = false }: Reader): boolean {
  return isAttributed || Object.keys(viewer?.attributes ?? {}).length > 0;
}

export function isLimited(reader: Reader): boolean {
  const { filters = [], masked = [] } = reader.viewer ?? {};
  return hasAttributes(reader) || filters.length + masked.length > 0;
}

/** Whoever gave a viewer attributes meant to limit them, so a dataset that no condition ties to one is not shown whole. */
export function refuseIdleAttributes(
  models: ReadonlyMap<string, Model>,
  dataset: string,
  reader: Reader,
): void {
  if (!hasAttributes(reader)) return;
  const filters = reader.viewer?.filters ?? [];
  const conditions = reachOf(models, dataset).flatMap(({ model }) => [
    ...model.rowFilters,
    ...filters.filter((filter) => model.lineage.includes(filter.dataset)).map(({ condition }) => condition),
  ]);
  if (conditions.some((condition) => /\bviewer[.[]/.test(condition))) return;
  throw new Refusal(
    'forbidden',
    'attributes-unread',
    `The viewer has attributes, but no row filter of "${dataset}" reads them. Add one such as region == viewer.region.`,
  );
}
