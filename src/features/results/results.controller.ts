import { Controller, Get, Param, Query } from '@nestjs/common';
import { Returns } from '../../infra/http/returns.js';
import { type Environment, ENVIRONMENT_PATH, InEnvironment, Needs } from '../team/index.js';
import { Arrivals } from './arrivals.js';
import { Results } from './results.js';
import {
  arrivalsSchema,
  type ArrivalsView,
  type Result,
  resultSchema,
  type RunQuery,
  runQuerySchema,
  type Timeline,
  type TimelineQuery,
  timelineQuerySchema,
  timelineSchema,
} from './results.schemas.js';
import { Timelines } from './timelines.js';

@Controller(`${ENVIRONMENT_PATH}/experiments/:key`)
export class ResultsController {
  constructor(
    private readonly results: Results,
    private readonly timelines: Timelines,
    private readonly arrivals: Arrivals,
  ) {}

  @Get('results')
  @Needs('read')
  @Returns("A run's result, up to date with every acknowledged event", resultSchema)
  result(
    @InEnvironment() environment: Environment,
    @Param('key') key: string,
    @Query({ schema: runQuerySchema }) query: RunQuery,
  ): Promise<Result> {
    return this.results.of(environment, key, query);
  }

  @Get('timeline')
  @Needs('read')
  @Returns("A run's units and one goal's lift, as they built up over time", timelineSchema)
  timeline(
    @InEnvironment() environment: Environment,
    @Param('key') key: string,
    @Query({ schema: timelineQuerySchema }) query: TimelineQuery,
  ): Promise<Timeline> {
    return this.timelines.of(environment, key, query);
  }

  @Get('arrivals')
  @Needs('read')
  @Returns('The exposures and goal events seen so far, to check a set-up', arrivalsSchema)
  arrived(@InEnvironment() environment: Environment, @Param('key') key: string): Promise<ArrivalsView> {
    return this.arrivals.of(environment, key);
  }
}
