import { Controller, Get, Param, Query, type StreamableFile } from '@nestjs/common';
import { ReturnsFile } from '../../../infra/http/download.js';
import { Returns } from '../../../infra/http/returns.js';
import { type Environment, ENVIRONMENT_PATH, InEnvironment, Needs } from '../../team/index.js';
import { type RunQuery, runQuerySchema } from '../results.schemas.js';
import { Exports } from './exports.js';
import { type ReportQuery, reportQuerySchema, type Workings, workingsSchema } from './exports.schemas.js';

@Controller(`${ENVIRONMENT_PATH}/experiments/:key`)
export class ExportsController {
  constructor(private readonly exports: Exports) {}

  @Get('results.csv')
  @Needs('read')
  @ReturnsFile("A run's result with a row for each comparison, and a breakdown if asked", 'csv')
  csv(
    @InEnvironment() environment: Environment,
    @Param('key') key: string,
    @Query({ schema: reportQuerySchema }) query: ReportQuery,
  ): Promise<StreamableFile> {
    return this.exports.report(environment, key, query, 'csv');
  }

  @Get('results.html')
  @Needs('read')
  @ReturnsFile("A run's result as one page with no scripts, and a breakdown if asked", 'html')
  html(
    @InEnvironment() environment: Environment,
    @Param('key') key: string,
    @Query({ schema: reportQuerySchema }) query: ReportQuery,
  ): Promise<StreamableFile> {
    return this.exports.report(environment, key, query, 'html');
  }

  @Get('units.csv')
  @Needs('read')
  @ReturnsFile("A run's units, each with its variant and its value of every metric", 'csv')
  units(
    @InEnvironment() environment: Environment,
    @Param('key') key: string,
    @Query({ schema: runQuerySchema }) query: RunQuery,
  ): Promise<StreamableFile> {
    return this.exports.units(environment, key, query);
  }

  @Get('workings')
  @Needs('read')
  @Returns("The SQL of a run's result, and the command that reproduces it from its units", workingsSchema)
  workings(
    @InEnvironment() environment: Environment,
    @Param('key') key: string,
    @Query({ schema: runQuerySchema }) query: RunQuery,
  ): Promise<Workings> {
    return this.exports.workings(environment, key, query);
  }
}
