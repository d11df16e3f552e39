import { Body, Controller, Delete, Get, Param, Post, Put } from '@nestjs/common';
import { z } from 'zod';
import {
  type Computed,
  computedSchema,
  type Filling,
  fillingSchema,
} from '../../core/audience/definition.js';
import { Returns } from '../../infra/http/returns.js';
import {
  type Actor,
  CurrentActor,
  type Environment,
  ENVIRONMENT_PATH,
  InEnvironment,
  Needs,
} from '../team/index.js';
import { ComputedAttributes, type ComputedView, computedViewSchema } from './computed-attributes.js';
import { Upkeep } from './upkeep.js';

const replacementSchema = computedSchema.omit({ key: true });

@Controller(ENVIRONMENT_PATH)
export class AudiencesController {
  constructor(
    private readonly computed: ComputedAttributes,
    private readonly upkeep: Upkeep,
  ) {}

  @Get('computed')
  @Needs('read')
  @Returns('List computed attributes', z.array(computedViewSchema))
  list(@InEnvironment() environment: Environment): Promise<ComputedView[]> {
    return this.computed.list(environment);
  }

  @Post('computed')
  @Needs('configure')
  @Returns('Define a computed attribute, which is then filled in the background', computedSchema, 201)
  create(
    @CurrentActor() actor: Actor,
    @InEnvironment() environment: Environment,
    @Body({ schema: computedSchema }) body: Computed,
  ): Promise<Computed> {
    return this.computed.create(actor, environment, body);
  }

  @Put('computed/:key')
  @Needs('configure')
  @Returns('Redefine a computed attribute')
  replace(
    @CurrentActor() actor: Actor,
    @InEnvironment() environment: Environment,
    @Param('key') key: string,
    @Body({ schema: replacementSchema }) body: Omit<Computed, 'key'>,
  ): Promise<void> {
    return this.computed.change(actor, environment, key, { key, ...body });
  }

  @Delete('computed/:key')
  @Needs('configure')
  @Returns('Delete a computed attribute, and then its values')
  remove(
    @CurrentActor() actor: Actor,
    @InEnvironment() environment: Environment,
    @Param('key') key: string,
  ): Promise<void> {
    return this.computed.change(actor, environment, key);
  }

  @Post('computed/:key/refresh')
  @Needs('configure')
  @Returns('Compute an attribute now, and wait for it', fillingSchema)
  compute(
    @CurrentActor() actor: Actor,
    @InEnvironment() environment: Environment,
    @Param('key') key: string,
  ): Promise<Filling> {
    return this.upkeep.refresh(actor, environment, 'computed', key);
  }

  @Post('segments/:key/refresh')
  @Needs('configure')
  @Returns("Run a segment's query now, and wait for it", fillingSchema)
  fill(
    @CurrentActor() actor: Actor,
    @InEnvironment() environment: Environment,
    @Param('key') key: string,
  ): Promise<Filling> {
    return this.upkeep.refresh(actor, environment, 'segment', key);
  }
}
