import { Controller, Get } from '@nestjs/common';
import { type Typings, typingsOf, typingsSchema } from '../../core/typings/typings.js';
import { Returns } from '../../infra/http/returns.js';
import { type Environment, ENVIRONMENT_PATH, InEnvironment, Needs } from '../team/index.js';
import { Rulebook } from './rulebook.js';

@Controller(`${ENVIRONMENT_PATH}/types`)
export class TypingsController {
  constructor(private readonly rulebook: Rulebook) {}

  @Get()
  @Needs('read')
  @Returns('List the keys that an app can ask for, with the types of their values', typingsSchema)
  async get(@InEnvironment() environment: Environment): Promise<Typings> {
    return typingsOf(await (await this.rulebook.read(environment)).allSwitchedOn());
  }
}
