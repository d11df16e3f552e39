import { Controller, Get, Param, Query } from '@nestjs/common';
import { Returns } from '../../../infra/http/returns.js';
import { type Environment, ENVIRONMENT_PATH, InEnvironment, Needs } from '../../team/index.js';
import { type RunQuery, runQuerySchema } from '../results.schemas.js';
import { Studies } from '../studies.js';
import { Breakdowns } from './breakdowns.js';
import {
  type BreakdownQuery,
  breakdownQuerySchema,
  type Days,
  daysSchema,
  dimensionsSchema,
  type Interactions,
  interactionsSchema,
  type MetricQuery,
  metricQuerySchema,
  type RunBreakdown,
  runBreakdownSchema,
} from './breakdowns.schemas.js';
import { DailyLifts } from './daily-lifts.js';
import { InteractionTests } from './interactions.js';

@Controller(`${ENVIRONMENT_PATH}/experiments/:key`)
export class BreakdownsController {
  constructor(
    private readonly studies: Studies,
    private readonly breakdowns: Breakdowns,
    private readonly dailyLifts: DailyLifts,
    private readonly interactionTests: InteractionTests,
  ) {}

  @Get('dimensions')
  @Needs('read')
  @Returns("The attributes that a run's newest exposures carry, to break it down by", dimensionsSchema)
  async dimensions(
    @InEnvironment() environment: Environment,
    @Param('key') key: string,
    @Query({ schema: runQuerySchema }) { run }: RunQuery,
  ): Promise<string[]> {
    return this.breakdowns.dimensionsOf(await this.studies.ofRun(environment, key, run));
  }

  @Get('breakdown')
  @Needs('read')
  @Returns("A run's result for each value of an attribute at first exposure", runBreakdownSchema)
  async breakdown(
    @InEnvironment() environment: Environment,
    @Param('key') key: string,
    @Query({ schema: breakdownQuerySchema }) { run, by }: BreakdownQuery,
  ): Promise<RunBreakdown> {
    return this.breakdowns.of(await this.studies.ofRun(environment, key, run), by);
  }

  @Get('days')
  @Needs('read')
  @Returns("One metric's lift on each day since a unit's first exposure", daysSchema)
  async days(
    @InEnvironment() environment: Environment,
    @Param('key') key: string,
    @Query({ schema: metricQuerySchema }) { run, metric }: MetricQuery,
  ): Promise<Days> {
    return this.dailyLifts.of(await this.studies.ofRun(environment, key, run), metric);
  }

  @Get('interactions')
  @Needs('read')
  @Returns("Whether one metric's effect depends on experiments that ran at the same time", interactionsSchema)
  async interactions(
    @InEnvironment() environment: Environment,
    @Param('key') key: string,
    @Query({ schema: metricQuerySchema }) { run, metric }: MetricQuery,
  ): Promise<Interactions> {
    return this.interactionTests.of(environment, await this.studies.ofRun(environment, key, run), metric);
  }
}
