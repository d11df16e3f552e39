import { Body, Controller, Delete, Get, Param, Post, Put } from '@nestjs/common';
import { z } from 'zod';
import { type Segment, segmentSchema } from '../../core/segment/definition.js';
import { Returns } from '../../infra/http/returns.js';
import {
  type Actor,
  CurrentActor,
  type Environment,
  ENVIRONMENT_PATH,
  InEnvironment,
  Needs,
} from '../team/index.js';
import { Segments } from './segments.js';
import {
  type Replacement,
  replacementSchema,
  type SegmentView,
  segmentViewSchema,
} from './segments.schemas.js';

@Controller(`${ENVIRONMENT_PATH}/segments`)
export class SegmentsController {
  constructor(private readonly segments: Segments) {}

  @Get()
  @Needs('read')
  @Returns('List segments', z.array(segmentViewSchema))
  list(@InEnvironment() environment: Environment): Promise<SegmentView[]> {
    return this.segments.list(environment);
  }

  @Post()
  @Needs('configure')
  @Returns('Create a segment', segmentViewSchema, 201)
  create(
    @CurrentActor() actor: Actor,
    @InEnvironment() environment: Environment,
    @Body({ schema: segmentSchema }) body: Segment,
  ): Promise<SegmentView> {
    return this.segments.create(actor, environment, body);
  }

  @Get(':key')
  @Needs('read')
  @Returns('Get a segment', segmentViewSchema)
  get(@InEnvironment() environment: Environment, @Param('key') key: string): Promise<SegmentView> {
    return this.segments.get(environment, key);
  }

  @Put(':key')
  @Needs('configure')
  @Returns('Redefine a segment, at once for everything that uses it', segmentViewSchema)
  replace(
    @CurrentActor() actor: Actor,
    @InEnvironment() environment: Environment,
    @Param('key') key: string,
    @Body({ schema: replacementSchema }) body: Replacement,
  ): Promise<SegmentView> {
    return this.segments.replace(actor, environment, key, body);
  }

  @Delete(':key')
  @Needs('configure')
  @Returns('Delete a segment that nothing uses')
  remove(
    @CurrentActor() actor: Actor,
    @InEnvironment() environment: Environment,
    @Param('key') key: string,
  ): Promise<void> {
    return this.segments.remove(actor, environment, key);
  }
}
