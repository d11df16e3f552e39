import { Body, Controller, Delete, Get, Param, Post, Put } from '@nestjs/common';
import { z } from 'zod';
import { type Metric, metricSchema } from '../../core/metric/definition.js';
import { Returns } from '../../infra/http/returns.js';
import { type Actor, CurrentActor, InProject, Needs, type Project, PROJECT_PATH } from '../team/index.js';
import { Metrics } from './metrics.js';

@Controller(`${PROJECT_PATH}/metrics`)
export class MetricsController {
  constructor(private readonly metrics: Metrics) {}

  @Get()
  @Needs('read')
  @Returns('List metrics', z.array(metricSchema))
  list(@InProject() project: Project): Promise<Metric[]> {
    return this.metrics.list(project);
  }

  @Post()
  @Needs('configure')
  @Returns('Create a metric', metricSchema, 201)
  create(
    @CurrentActor() actor: Actor,
    @InProject() project: Project,
    @Body({ schema: metricSchema }) body: Metric,
  ): Promise<Metric> {
    return this.metrics.create(actor, project, body);
  }

  @Put(':key')
  @Needs('configure')
  @Returns('Redefine a metric', metricSchema)
  replace(
    @CurrentActor() actor: Actor,
    @InProject() project: Project,
    @Param('key') key: string,
    @Body({ schema: metricSchema }) body: Metric,
  ): Promise<Metric> {
    return this.metrics.replace(actor, project, key, body);
  }

  @Delete(':key')
  @Needs('configure')
  @Returns('Delete a metric that nothing uses')
  remove(
    @CurrentActor() actor: Actor,
    @InProject() project: Project,
    @Param('key') key: string,
  ): Promise<void> {
    return this.metrics.remove(actor, project, key);
  }
}
