import { Injectable, type StreamableFile } from '@nestjs/common';
import type { Board, Choice, Tile } from '../../core/board/definition.js';
import { type Reader, refuseIdleAttributes } from '../../core/board/limits.js';
import { listingsOf } from '../../core/board/listings.js';
import { checkChoice, filterOf, narrowed } from '../../core/board/narrowing.js';
import type { Viewer } from '../../core/dataset/viewer.js';
import { parsePipeline } from '../../core/pipeline/syntax.js';
import { notFound, Refusal } from '../../core/refusal.js';
import { listOf } from '../../core/report/figures.js';
import { download } from '../../infra/http/download.js';
import { Catalog } from '../catalog/index.js';
import { type Answer, LISTED, Queries, type Scope, type Values } from '../explore/index.js';
import type { Search } from './boards.schemas.js';

/** A board as one reader may see it. */
export interface Sight extends Reader {
  readonly scope: Scope;
  readonly board: Board;
}

export function tileOf({ tiles }: Board, key: string): Tile {
  const tile = tiles.find((candidate) => candidate.key === key);
  if (tile) return tile;
  throw notFound(
    'tile',
    key,
    tiles.map((known) => known.key),
  );
}

/** Runs what a board has stored, narrowed by a reader's choice and limited to what that reader may see. */
@Injectable()
export class Tiles {
  constructor(
    private readonly catalog: Catalog,
    private readonly queries: Queries,
  ) {}

  async run(sight: Sight, key: string, choice: Choice, signal?: AbortSignal): Promise<Answer> {
    const { unfiltered, ...request } = await this.requestOf(sight, key, choice);
    const answer = await this.queries.run(sight.scope, request, signal);
    if (unfiltered.length === 0) return answer;
    return { ...answer, notices: [...answer.notices, `This tile is not filtered by ${listOf(unfiltered)}.`] };
  }

  async export(sight: Sight, key: string, choice: Choice, signal?: AbortSignal): Promise<StreamableFile> {
    const { pipeline, viewer } = await this.requestOf(sight, key, choice);
    return download(key, 'csv', await this.queries.export(sight.scope, { pipeline, viewer }, signal));
  }

  /** Tiles that are not shown to the reader add none. */
  async values(
    { scope, board, ...reader }: Sight,
    key: string,
    { search, range }: Search,
    signal?: AbortSignal,
  ): Promise<Values> {
    checkChoice(board, { filters: {}, range });
    const { project } = scope.environment;
    const models = await this.catalog.models(project, scope.environment);
    const found = new Set<unknown>();
    for (const listing of listingsOf(board, filterOf(board, key), range, models, project.timeZone)) {
      if (found.size >= LISTED) break;
      try {
        refuseIdleAttributes(models, listing.dataset, reader);
        const { values } = await this.queries.values(
          scope,
          { ...listing, search, viewer: reader.viewer ?? undefined },
          signal,
        );
        for (const value of values) found.add(value);
      } catch (error) {
        if (!(error instanceof Refusal) || !['forbidden', 'invalid'].includes(error.kind)) throw error;
      }
    }
    return { values: [...found].slice(0, LISTED) };
  }

  private async requestOf(
    { scope: { environment }, board, ...reader }: Sight,
    key: string,
    choice: Choice,
  ): Promise<{ pipeline: string; viewer: Viewer | undefined; unfiltered: string[] }> {
    const { pipeline: text } = tileOf(board, key);
    checkChoice(board, choice);
    const models = await this.catalog.models(environment.project, environment);
    const pipeline = parsePipeline(text, environment.project.timeZone);
    refuseIdleAttributes(models, pipeline.dataset.key, reader);
    return { ...narrowed(text, pipeline, models, board, choice), viewer: reader.viewer ?? undefined };
  }
}
