import { Body, Controller, Delete, Get, Param, Patch, Post } from '@nestjs/common';
import { z } from 'zod';
import {
  type Experiment,
  type NewExperiment,
  newExperimentSchema,
} from '../../core/experiment/definition.js';
import { Returns } from '../../infra/http/returns.js';
import {
  type Actor,
  CurrentActor,
  type Environment,
  ENVIRONMENT_PATH,
  InEnvironment,
  Needs,
} from '../team/index.js';
import { Experiments } from './experiments.js';
import {
  experimentViewSchema,
  type Restart,
  restartSchema,
  type Update,
  updateSchema,
} from './experiments.schemas.js';

@Controller(`${ENVIRONMENT_PATH}/experiments`)
export class ExperimentsController {
  constructor(private readonly experiments: Experiments) {}

  @Get()
  @Needs('read')
  @Returns('List experiments, newest first', z.array(experimentViewSchema))
  list(@InEnvironment() environment: Environment): Promise<Experiment[]> {
    return this.experiments.list(environment);
  }

  @Post()
  @Needs('configure')
  @Returns('Create an experiment, as a draft unless it has a status', experimentViewSchema, 201)
  create(
    @CurrentActor() actor: Actor,
    @InEnvironment() environment: Environment,
    @Body({ schema: newExperimentSchema }) body: NewExperiment,
  ): Promise<Experiment> {
    return this.experiments.create(actor, environment, body);
  }

  @Get(':key')
  @Needs('read')
  @Returns('Get an experiment with its runs', experimentViewSchema)
  get(@InEnvironment() environment: Environment, @Param('key') key: string): Promise<Experiment> {
    return this.experiments.get(environment, key);
  }

  @Patch(':key')
  @Needs('configure')
  @Returns('Edit an experiment; setting its status starts, pauses, resumes or stops it', experimentViewSchema)
  update(
    @CurrentActor() actor: Actor,
    @InEnvironment() environment: Environment,
    @Param('key') key: string,
    @Body({ schema: updateSchema }) body: Update,
  ): Promise<Experiment> {
    return this.experiments.update(actor, environment, key, body);
  }

  @Post(':key/restart')
  @Needs('configure')
  @Returns('Begin a new run with a new salt, with any changes', experimentViewSchema)
  restart(
    @CurrentActor() actor: Actor,
    @InEnvironment() environment: Environment,
    @Param('key') key: string,
    @Body({ schema: restartSchema }) body: Restart,
  ): Promise<Experiment> {
    return this.experiments.restart(actor, environment, key, body);
  }

  @Delete(':key')
  @Needs('configure')
  @Returns('Delete a draft')
  remove(
    @CurrentActor() actor: Actor,
    @InEnvironment() environment: Environment,
    @Param('key') key: string,
  ): Promise<void> {
    return this.experiments.remove(actor, environment, key);
  }
}
