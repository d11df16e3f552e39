import { Body, Controller, Delete, Get, Param, Post, Put } from '@nestjs/common';
import { z } from 'zod';
import { type Board, boardSchema } from '../../core/board/definition.js';
import { Returns } from '../../infra/http/returns.js';
import {
  type Actor,
  CurrentActor,
  type Environment,
  ENVIRONMENT_PATH,
  InEnvironment,
  Needs,
} from '../team/index.js';
import { Boards, viewBoard } from './boards.js';
import { type BoardEdit, boardEditSchema, type BoardView, boardViewSchema } from './boards.schemas.js';

@Controller(`${ENVIRONMENT_PATH}/boards`)
export class BoardsController {
  constructor(private readonly boards: Boards) {}

  @Get()
  @Needs('read')
  @Returns('List boards', z.array(boardViewSchema))
  async list(@InEnvironment() environment: Environment): Promise<BoardView[]> {
    return (await this.boards.list(environment)).map(viewBoard);
  }

  @Post()
  @Needs('configure')
  @Returns('Create a board', boardViewSchema, 201)
  create(
    @CurrentActor() actor: Actor,
    @InEnvironment() environment: Environment,
    @Body({ schema: boardSchema }) body: Board,
  ): Promise<BoardView> {
    return this.boards.create(actor, environment, body);
  }

  @Get(':key')
  @Needs('read')
  @Returns('A board', boardViewSchema)
  async get(@InEnvironment() environment: Environment, @Param('key') key: string): Promise<BoardView> {
    return viewBoard(await this.boards.get(environment, key));
  }

  @Put(':key')
  @Needs('configure')
  @Returns(
    "Replace a board's tiles and filters. The links to a tile that is left out are revoked",
    boardViewSchema,
  )
  replace(
    @CurrentActor() actor: Actor,
    @InEnvironment() environment: Environment,
    @Param('key') key: string,
    @Body({ schema: boardEditSchema }) body: BoardEdit,
  ): Promise<BoardView> {
    return this.boards.replace(actor, environment, key, body);
  }

  @Delete(':key')
  @Needs('configure')
  @Returns('Delete a board with its links and subscriptions')
  remove(
    @CurrentActor() actor: Actor,
    @InEnvironment() environment: Environment,
    @Param('key') key: string,
  ): Promise<void> {
    return this.boards.remove(actor, environment, key);
  }
}
