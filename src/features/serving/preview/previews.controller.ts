import { Controller, Get, Param } from '@nestjs/common';
import { Returns } from '../../../infra/http/returns.js';
import { type Environment, ENVIRONMENT_PATH, InEnvironment, Needs } from '../../team/index.js';
import { type PreviewLinks, previewLinksSchema } from './preview.schemas.js';
import { Previews } from './previews.js';

@Controller(`${ENVIRONMENT_PATH}/experiments/:key/previews`)
export class PreviewsController {
  constructor(private readonly previews: Previews) {}

  @Get()
  @Needs('read')
  @Returns('Sign a preview link for each variant', previewLinksSchema)
  links(@InEnvironment() environment: Environment, @Param('key') key: string): Promise<PreviewLinks> {
    return this.previews.links(environment, key);
  }
}
