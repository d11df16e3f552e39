import { Controller, Get, Param } from '@nestjs/common';
import { Returns } from '../../infra/http/returns.js';
import { type Environment, ENVIRONMENT_PATH, InEnvironment, Needs } from '../team/index.js';
import { Imports } from './imports.js';
import { type ImportView, importViewSchema } from './imports.schemas.js';

@Controller(`${ENVIRONMENT_PATH}/imports`)
export class ImportsController {
  constructor(private readonly imports: Imports) {}

  @Get(':id')
  @Needs('read')
  @Returns('See how far an import has come, after waiting up to half a second for its end', importViewSchema)
  watch(@InEnvironment() environment: Environment, @Param('id') id: string): Promise<ImportView> {
    return this.imports.watch(environment.id, id);
  }
}
