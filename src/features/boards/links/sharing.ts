import { Injectable, Logger, type StreamableFile } from '@nestjs/common';
import type { Choice } from '../../../core/board/definition.js';
import { checkChoice } from '../../../core/board/narrowing.js';
import { Refusal } from '../../../core/refusal.js';
import { ExperimentStore } from '../../experiments/index.js';
import type { Values } from '../../explore/index.js';
import { Results } from '../../results/index.js';
import { Boards } from '../boards.js';
import type { Search } from '../boards.schemas.js';
import { type Sight, tileOf, Tiles } from '../tiles.js';
import type { Pass } from './link.guard.js';
import { type Shared, type SharedAnswer, sharedAnswerSchema, sharedSchema } from './links.schemas.js';
import { withheld } from './withheld.js';

/** What a link's viewer is shown. */
@Injectable()
export class Sharing {
  private readonly logger = new Logger(Sharing.name);

  constructor(
    private readonly boards: Boards,
    private readonly tiles: Tiles,
    private readonly experiments: ExperimentStore,
    private readonly results: Results,
  ) {}

  async open(pass: Pass): Promise<Shared> {
    const { link, environment } = pass;
    const { timeZone } = environment.project;
    if (link.target.kind !== 'experiment') {
      const { board } = await this.sightOf(pass);
      const name = link.target.kind === 'board' ? board.name : null;
      return sharedSchema.parse({ timeZone, board: { ...board, name } });
    }
    const { key, name, runs } = await this.experiments.get(environment, link.target.experiment);
    const result =
      runs.length > 0 ? await this.discreetly(pass, this.results.of(environment, key, {})) : null;
    return sharedSchema.parse({ timeZone, experiment: { name: name ?? key, result } });
  }

  async run(pass: Pass, tile: string, choice: Choice, signal: AbortSignal): Promise<SharedAnswer> {
    const sight = await this.sightOfTile(pass, tile, choice);
    return sharedAnswerSchema.parse(await this.discreetly(pass, this.tiles.run(sight, tile, choice, signal)));
  }

  async export(pass: Pass, tile: string, choice: Choice, signal: AbortSignal): Promise<StreamableFile> {
    const sight = await this.sightOfTile(pass, tile, choice);
    return this.discreetly(pass, this.tiles.export(sight, tile, choice, signal));
  }

  async values(pass: Pass, filter: string, search: Search, signal: AbortSignal): Promise<Values> {
    const sight = await this.sightOf(pass);
    checkChoice(sight.board, { filters: { [filter]: [] }, range: search.range });
    return this.discreetly(pass, this.tiles.values(sight, filter, search, signal));
  }

  /** The link to one tile sees a board that has nothing else. */
  private async sightOf({ link: { target, terms }, environment, reader }: Pass): Promise<Sight> {
    if (target.kind === 'experiment')
      throw new Refusal('not-found', 'board-not-found', 'This link shares no board.');
    const { definition } = await this.boards.get(environment, target.board);
    const scope = { environment, source: 'link', by: terms.name };
    if (target.kind === 'board') return { scope, ...reader, board: definition };
    const tile = definition.tiles.filter(({ key }) => key === target.tile);
    return { scope, ...reader, board: { key: '', name: '', rangeFilter: false, filters: [], tiles: tile } };
  }

  /** Faults of the request itself are the viewer's to know. */
  private async sightOfTile(pass: Pass, tile: string, choice: Choice): Promise<Sight> {
    const sight = await this.sightOf(pass);
    tileOf(sight.board, tile);
    checkChoice(sight.board, choice);
    return sight;
  }

  private discreetly<Result>({ link }: Pass, work: Promise<Result>): Promise<Result> {
    return work.catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
      if (error.code !== 'query-cancelled')
        this.logger.warn(`The link "${link.terms.name}": ${error.message}`);
      throw withheld(error);
    });
  }
}
