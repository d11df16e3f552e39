import { Body, Controller, Delete, Get, Param, Post } from '@nestjs/common';
import { z } from 'zod';
import { Returns } from '../../infra/http/returns.js';
import type { Actor } from './access.js';
import { CurrentActor, Needs } from './route-decorators.js';
import { credentialSchema, type CredentialView, newTokenSchema } from './team.schemas.js';
import { Tokens } from './tokens.js';

@Controller('tokens')
export class TokensController {
  constructor(private readonly tokens: Tokens) {}

  @Get()
  @Needs('administer')
  @Returns('List API tokens', z.array(credentialSchema))
  list(): Promise<CredentialView[]> {
    return this.tokens.list();
  }

  @Post()
  @Needs('administer')
  @Returns(
    'Create an API token, whose secret is shown only here',
    credentialSchema.extend({ token: z.string() }),
    201,
  )
  create(
    @CurrentActor() actor: Actor,
    @Body({ schema: newTokenSchema }) body: { name: string },
  ): Promise<CredentialView> {
    return this.tokens.create(actor, body.name);
  }

  @Delete(':id')
  @Needs('administer')
  @Returns('Revoke an API token')
  revoke(@CurrentActor() actor: Actor, @Param('id', { schema: z.uuid() }) id: string): Promise<void> {
    return this.tokens.revoke(actor, id);
  }
}
