import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import { z } from 'zod';
import { Returns } from '../../infra/http/returns.js';
import { type Environment, ENVIRONMENT_PATH, InEnvironment, Needs } from '../team/index.js';
import {
  type Field,
  fieldSchema,
  type FieldsQuery,
  fieldsQuerySchema,
  type Preview,
  type PreviewRequest,
  previewRequestSchema,
  previewSchema,
} from './metrics.schemas.js';
import { MetricPreviews } from './previews.js';

@Controller(`${ENVIRONMENT_PATH}/metrics`)
export class MetricPreviewsController {
  constructor(private readonly previews: MetricPreviews) {}

  @Post('preview')
  @Needs('read')
  @Returns("A metric's value over the units that were active of late", previewSchema)
  preview(
    @InEnvironment() environment: Environment,
    @Body({ schema: previewRequestSchema }) body: PreviewRequest,
  ): Promise<Preview> {
    return this.previews.of(environment, body);
  }

  @Get('fields')
  @Needs('read')
  @Returns('The properties and context that the latest events of a name carry', z.array(fieldSchema))
  fields(
    @InEnvironment() environment: Environment,
    @Query({ schema: fieldsQuerySchema }) { event }: FieldsQuery,
  ): Promise<Field[]> {
    return this.previews.fields(environment, event);
  }
}
