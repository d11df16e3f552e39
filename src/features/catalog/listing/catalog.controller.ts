import { Controller, Get } from '@nestjs/common';
import { Returns } from '../../../infra/http/returns.js';
import { type Environment, ENVIRONMENT_PATH, InEnvironment, Needs } from '../../team/index.js';
import { Listing } from './listing.js';
import { type CatalogView, catalogViewSchema } from './listing.schemas.js';

@Controller(`${ENVIRONMENT_PATH}/catalog`)
export class CatalogController {
  constructor(private readonly listing: Listing) {}

  @Get()
  @Needs('read')
  @Returns('List the datasets, their fields and what uses each', catalogViewSchema)
  list(@InEnvironment() environment: Environment): Promise<CatalogView> {
    return this.listing.of(environment);
  }
}
