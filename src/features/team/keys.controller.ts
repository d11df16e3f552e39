import { Body, Controller, Delete, Get, Param, Post } from '@nestjs/common';
import { z } from 'zod';
import { Returns } from '../../infra/http/returns.js';
import type { Actor } from './access.js';
import { Keys } from './keys.js';
import { CurrentActor, ENVIRONMENT_PATH, InEnvironment, Needs } from './route-decorators.js';
import type { Environment } from './team.entities.js';
import { type KeyView, keyViewSchema, type NewKey, newKeySchema } from './team.schemas.js';

@Controller(`${ENVIRONMENT_PATH}/keys`)
export class KeysController {
  constructor(private readonly keys: Keys) {}

  @Get()
  @Needs('read')
  @Returns('List server and client keys', z.array(keyViewSchema))
  list(@InEnvironment() environment: Environment): Promise<KeyView[]> {
    return this.keys.list(environment);
  }

  @Post()
  @Needs('administer')
  @Returns('Create a key, whose secret is shown only here', keyViewSchema.extend({ key: z.string() }), 201)
  create(
    @CurrentActor() actor: Actor,
    @InEnvironment() environment: Environment,
    @Body({ schema: newKeySchema }) body: NewKey,
  ): Promise<KeyView> {
    return this.keys.create(actor, environment, body);
  }

  @Delete(':id')
  @Needs('administer')
  @Returns('Revoke a key')
  revoke(
    @CurrentActor() actor: Actor,
    @InEnvironment() environment: Environment,
    @Param('id', { schema: z.uuid() }) id: string,
  ): Promise<void> {
    return this.keys.revoke(actor, environment, id);
  }
}
