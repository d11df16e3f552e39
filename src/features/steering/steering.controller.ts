import { Body, Controller, Get, Param, Post } from '@nestjs/common';
import { z } from 'zod';
import { Returns } from '../../infra/http/returns.js';
import { Experiments } from '../experiments/index.js';
import { type Result, resultSchema, UnitStates, type Work, workSchema } from '../results/index.js';
import {
  type Actor,
  CurrentActor,
  type Environment,
  ENVIRONMENT_PATH,
  InEnvironment,
  Needs,
} from '../team/index.js';
import { Refresher } from './refresher.js';
import { Shipping } from './shipping.js';
import { type ListedBrief, listedBriefSchema, type Ship, shipSchema } from './steering.schemas.js';

@Controller(ENVIRONMENT_PATH)
export class SteeringController {
  constructor(
    private readonly refresher: Refresher,
    private readonly shipping: Shipping,
    private readonly experiments: Experiments,
    private readonly states: UnitStates,
  ) {}

  @Get('results')
  @Needs('read')
  @Returns('The latest computed answer of every experiment that has started', z.array(listedBriefSchema))
  briefs(@InEnvironment() environment: Environment): Promise<ListedBrief[]> {
    return this.refresher.list(environment);
  }

  @Get('experiments/:key/work')
  @Needs('read')
  @Returns("How far the computation of an experiment's results is", workSchema)
  async work(@InEnvironment() environment: Environment, @Param('key') key: string): Promise<Work> {
    return { work: this.states.progress((await this.experiments.get(environment, key)).id) };
  }

  @Post('experiments/:key/ship')
  @Needs('configure')
  @Returns('Stop an experiment, give everyone one variant and freeze the result', resultSchema)
  ship(
    @CurrentActor() actor: Actor,
    @InEnvironment() environment: Environment,
    @Param('key') key: string,
    @Body({ schema: shipSchema }) body: Ship,
  ): Promise<Result> {
    return this.shipping.ship(actor, environment, key, body);
  }
}
