import type { Model } from '../dataset/model.js';
import { parsePipeline } from '../pipeline/syntax.js';
import type { Board, BoardFilter, Choice } from './definition.js';
import { fieldIn, narrowed } from './narrowing.js';
import { reachOf } from './reach.js';

export interface Listing {
  readonly dataset: string;
  /** The pipeline of the rows. */
  readonly among: string;
  readonly field: string;
}

/**
 * Where a filter's values come from: the rows that its tiles start from, not all of its dataset. A board about one
 * account then lists nothing of another's.
 */
export function listingsOf(
  board: Board,
  filter: BoardFilter,
  range: Choice['range'],
  models: ReadonlyMap<string, Model>,
  timeZone: string,
): Listing[] {
  const listings = new Map<string, Listing>();
  for (const { pipeline: text } of board.tiles) {
    const { dataset, stages: all } = parsePipeline(text, timeZone);
    const field = fieldIn(reachOf(models, dataset.key), filter);
    if (!field) continue;
    const end = all.findIndex(({ kind }) => !['during', 'where', 'let'].includes(kind));
    const stages = end < 0 ? all : all.slice(0, end);
    const start = text.slice(0, (stages.at(-1) ?? dataset).to);
    const { pipeline: among } = narrowed(start, { dataset, stages }, models, board, { filters: {}, range });
    listings.set(among, { dataset: dataset.key, among, field });
  }
  return [...listings.values()];
}
