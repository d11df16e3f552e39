import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import { exportedSchema, type Manifest, manifestSchema } from '../../core/manifest/schema.js';
import { Returns } from '../../infra/http/returns.js';
import {
  type Actor,
  CurrentActor,
  type Environment,
  ENVIRONMENT_PATH,
  InEnvironment,
  Needs,
} from '../team/index.js';
import { Applier } from './applier.js';
import { Exporter } from './exporter.js';
import {
  appliedSchema,
  type ApplyOptions,
  applyOptionsSchema,
  type ApplyResult,
} from './manifests.schemas.js';

@Controller(ENVIRONMENT_PATH)
export class ManifestsController {
  constructor(
    private readonly applier: Applier,
    private readonly exporter: Exporter,
  ) {}

  @Post('apply')
  @Needs('configure')
  @Returns('Create and update all that a file defines, in one transaction', appliedSchema)
  apply(
    @CurrentActor() actor: Actor,
    @InEnvironment() environment: Environment,
    @Body({ schema: manifestSchema }) body: Manifest,
    @Query({ schema: applyOptionsSchema }) options: ApplyOptions,
  ): Promise<ApplyResult> {
    return this.applier.apply(actor, environment, body, options);
  }

  @Get('export')
  @Needs('read')
  @Returns('The configuration, in the form that apply takes', exportedSchema)
  export(@InEnvironment() environment: Environment): Promise<Manifest> {
    return this.exporter.export(environment);
  }
}
