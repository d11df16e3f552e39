import { Body, Controller, HttpCode, Param, Post, type StreamableFile } from '@nestjs/common';
import { type Choice, choiceSchema } from '../../core/board/definition.js';
import { ReturnsFile } from '../../infra/http/download.js';
import { HangUp } from '../../infra/http/hang-up.js';
import { Returns } from '../../infra/http/returns.js';
import { type Answer, answerSchema, type Values, valuesSchema } from '../explore/index.js';
import {
  type Actor,
  CurrentActor,
  type Environment,
  ENVIRONMENT_PATH,
  InEnvironment,
  Needs,
} from '../team/index.js';
import { Boards } from './boards.js';
import { type Search, searchSchema } from './boards.schemas.js';
import { type Sight, Tiles } from './tiles.js';

@Controller(`${ENVIRONMENT_PATH}/boards/:key`)
export class TilesController {
  constructor(
    private readonly boards: Boards,
    private readonly tiles: Tiles,
  ) {}

  @Post('tiles/:tile/query')
  @Needs('read')
  @Returns("A tile's rows, up to date with every acknowledged event", answerSchema)
  async run(
    @CurrentActor() actor: Actor,
    @InEnvironment() environment: Environment,
    @Param('key') key: string,
    @Param('tile') tile: string,
    @Body({ schema: choiceSchema }) choice: Choice,
    @HangUp() signal: AbortSignal,
  ): Promise<Answer> {
    return this.tiles.run(await this.sightOf(actor, environment, key), tile, choice, signal);
  }

  @Post('tiles/:tile/export')
  @Needs('read')
  @HttpCode(200)
  @ReturnsFile("All of a tile's rows", 'csv')
  async export(
    @CurrentActor() actor: Actor,
    @InEnvironment() environment: Environment,
    @Param('key') key: string,
    @Param('tile') tile: string,
    @Body({ schema: choiceSchema }) choice: Choice,
    @HangUp() signal: AbortSignal,
  ): Promise<StreamableFile> {
    return this.tiles.export(await this.sightOf(actor, environment, key), tile, choice, signal);
  }

  @Post('filters/:filter/values')
  @Needs('read')
  @Returns("The most frequent values of a board's filter", valuesSchema)
  async values(
    @CurrentActor() actor: Actor,
    @InEnvironment() environment: Environment,
    @Param('key') key: string,
    @Param('filter') filter: string,
    @Body({ schema: searchSchema }) search: Search,
    @HangUp() signal: AbortSignal,
  ): Promise<Values> {
    return this.tiles.values(await this.sightOf(actor, environment, key), filter, search, signal);
  }

  private async sightOf({ name }: Actor, environment: Environment, key: string): Promise<Sight> {
    const { definition: board } = await this.boards.get(environment, key);
    return { scope: { environment, source: 'board', by: name }, board, viewer: null };
  }
}
