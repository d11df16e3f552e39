import { Body, Controller, Post } from '@nestjs/common';
import { type Forecast, forecastSchema, type Inquiry, inquirySchema } from '../../core/planning/schema.js';
import { Returns } from '../../infra/http/returns.js';
import { type Environment, ENVIRONMENT_PATH, InEnvironment, Needs } from '../team/index.js';
import { Planner } from './planner.js';

@Controller(`${ENVIRONMENT_PATH}/planner`)
export class PlannerController {
  constructor(private readonly planner: Planner) {}

  @Post()
  @Needs('read')
  @Returns('Work out the units and days that an experiment needs. It changes nothing', forecastSchema)
  forecast(
    @InEnvironment() environment: Environment,
    @Body({ schema: inquirySchema }) body: Inquiry,
  ): Promise<Forecast> {
    return this.planner.forecast(environment, body);
  }
}
