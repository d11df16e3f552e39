import {
  Body,
  Controller,
  createParamDecorator,
  Delete,
  Get,
  HttpCode,
  Param,
  Post,
  type StreamableFile,
} from '@nestjs/common';
import { z } from 'zod';
import { download, ReturnsFile } from '../../infra/http/download.js';
import { HangUp } from '../../infra/http/hang-up.js';
import { Returns } from '../../infra/http/returns.js';
import {
  type Environment,
  ENVIRONMENT_PATH,
  type GuardedRequest,
  InEnvironment,
  Needs,
} from '../team/index.js';
import { Queries } from './queries.js';
import {
  type Answer,
  answerSchema,
  type CheckRequest,
  checkRequestSchema,
  type Explanation,
  explanationSchema,
  type ExportRequest,
  exportRequestSchema,
  type Findings,
  findingsSchema,
  type QueryRequest,
  queryRequestSchema,
  type RunningQuery,
  runningQuerySchema,
  type Values,
  type ValuesRequest,
  valuesRequestSchema,
  valuesSchema,
} from './queries.schemas.js';
import { RunningQueries } from './running-queries.js';
import type { Scope } from './scope.js';

const InScope = createParamDecorator((_: undefined, context): Scope => {
  const { caller, headers } = context.switchToHttp().getRequest<GuardedRequest>();
  const source = headers.authorization ? 'api' : 'dashboard';
  return { environment: caller.environment!, source, by: caller.actor!.name };
});

@Controller(`${ENVIRONMENT_PATH}/queries`)
export class QueriesController {
  constructor(
    private readonly queries: Queries,
    private readonly running: RunningQueries,
  ) {}

  @Post()
  @Needs('read')
  @Returns("A pipeline's rows, up to date with every acknowledged event", answerSchema)
  run(
    @InScope() scope: Scope,
    @Body({ schema: queryRequestSchema }) body: QueryRequest,
    @HangUp() signal: AbortSignal,
  ): Promise<Answer> {
    return this.queries.run(scope, body, signal);
  }

  @Post('explain')
  @Needs('read')
  @Returns('The route that a pipeline would take, why, and its SQL', explanationSchema)
  explain(
    @InScope() scope: Scope,
    @Body({ schema: queryRequestSchema }) body: QueryRequest,
    @HangUp() signal: AbortSignal,
  ): Promise<Explanation> {
    return this.queries.explain(scope, body, signal);
  }

  @Post('check')
  @Needs('read')
  @Returns('What is wrong with a pipeline, without reading any rows', findingsSchema)
  check(
    @InScope() scope: Scope,
    @Body({ schema: checkRequestSchema }) body: CheckRequest,
  ): Promise<Findings> {
    return this.queries.check(scope, body);
  }

  @Post('export')
  @Needs('read')
  @HttpCode(200)
  @ReturnsFile("All of a pipeline's rows", 'csv')
  async export(
    @InScope() scope: Scope,
    @Body({ schema: exportRequestSchema }) body: ExportRequest,
    @HangUp() signal: AbortSignal,
  ): Promise<StreamableFile> {
    return download('query', 'csv', await this.queries.export(scope, body, signal));
  }

  @Post('values')
  @Needs('read')
  @Returns("A field's most frequent values, for a filter's list", valuesSchema)
  values(
    @InScope() scope: Scope,
    @Body({ schema: valuesRequestSchema }) body: ValuesRequest,
    @HangUp() signal: AbortSignal,
  ): Promise<Values> {
    return this.queries.values(scope, body, signal);
  }

  @Get('running')
  @Needs('read')
  @Returns('The queries that run or wait, oldest first', z.array(runningQuerySchema))
  list(@InEnvironment() environment: Environment): RunningQuery[] {
    return this.running.list(environment);
  }

  @Delete(':id')
  @Needs('read')
  @Returns('Cancel a query')
  cancel(@InEnvironment() environment: Environment, @Param('id') id: string): void {
    this.running.cancel(environment, id);
  }
}
