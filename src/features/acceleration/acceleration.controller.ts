import { Body, Controller, Get, Post } from '@nestjs/common';
import { Returns } from '../../infra/http/returns.js';
import { type Environment, ENVIRONMENT_PATH, InEnvironment, Needs } from '../team/index.js';
import {
  type Acceleration,
  accelerationSchema,
  type PlanRequest,
  planRequestSchema,
} from './acceleration.schemas.js';
import { Overview } from './overview.js';
import { Upkeep } from './upkeep.js';

@Controller(`${ENVIRONMENT_PATH}/acceleration`)
export class AccelerationController {
  constructor(
    private readonly overview: Overview,
    private readonly upkeep: Upkeep,
  ) {}

  @Get()
  @Needs('read')
  @Returns("Each roll-up's cost and saving", accelerationSchema)
  get(@InEnvironment() environment: Environment): Promise<Acceleration> {
    return this.overview.of(environment.id);
  }

  @Post('plan')
  @Needs('configure')
  @Returns('Choose roll-ups from the query log now, and wait until they are built', accelerationSchema)
  async plan(
    @InEnvironment() environment: Environment,
    @Body({ schema: planRequestSchema }) { fastMs }: PlanRequest,
  ): Promise<Acceleration> {
    await this.upkeep.plan(environment.id, fastMs);
    return this.overview.of(environment.id);
  }
}
