import { Body, Controller, Get, HttpCode, Param, Post, type StreamableFile, UseGuards } from '@nestjs/common';
import { type Choice, choiceSchema } from '../../../core/board/definition.js';
import { ReturnsFile } from '../../../infra/http/download.js';
import { HangUp } from '../../../infra/http/hang-up.js';
import { Returns } from '../../../infra/http/returns.js';
import { type Values, valuesSchema } from '../../explore/index.js';
import { Open } from '../../team/index.js';
import { type Search, searchSchema } from '../boards.schemas.js';
import { CurrentPass, LinkGuard, type Pass } from './link.guard.js';
import { type Shared, type SharedAnswer, sharedAnswerSchema, sharedSchema } from './links.schemas.js';
import { Sharing } from './sharing.js';

/** The bearer is a link's token, and nothing else will do. */
@Controller('shared')
@UseGuards(LinkGuard)
export class SharedController {
  constructor(private readonly sharing: Sharing) {}

  @Get()
  @Open()
  @Returns('What the link whose token is the bearer shares', sharedSchema)
  open(@CurrentPass() pass: Pass): Promise<Shared> {
    return this.sharing.open(pass);
  }

  @Post('tiles/:tile/query')
  @Open()
  @Returns("A shared tile's rows, for the link's viewer", sharedAnswerSchema)
  run(
    @CurrentPass() pass: Pass,
    @Param('tile') tile: string,
    @Body({ schema: choiceSchema }) choice: Choice,
    @HangUp() signal: AbortSignal,
  ): Promise<SharedAnswer> {
    return this.sharing.run(pass, tile, choice, signal);
  }

  @Post('tiles/:tile/export')
  @Open()
  @HttpCode(200)
  @ReturnsFile("All of a shared tile's rows, for the link's viewer", 'csv')
  export(
    @CurrentPass() pass: Pass,
    @Param('tile') tile: string,
    @Body({ schema: choiceSchema }) choice: Choice,
    @HangUp() signal: AbortSignal,
  ): Promise<StreamableFile> {
    return this.sharing.export(pass, tile, choice, signal);
  }

  @Post('filters/:filter/values')
  @Open()
  @Returns("The values of a shared board's filter, for the link's viewer", valuesSchema)
  values(
    @CurrentPass() pass: Pass,
    @Param('filter') filter: string,
    @Body({ schema: searchSchema }) search: Search,
    @HangUp() signal: AbortSignal,
  ): Promise<Values> {
    return this.sharing.values(pass, filter, search, signal);
  }
}
