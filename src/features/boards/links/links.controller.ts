import { Body, Controller, Delete, Get, Param, Patch, Post } from '@nestjs/common';
import { z } from 'zod';
import { Returns } from '../../../infra/http/returns.js';
import {
  type Actor,
  CurrentActor,
  type Environment,
  ENVIRONMENT_PATH,
  InEnvironment,
  Needs,
} from '../../team/index.js';
import { Links } from './links.js';
import {
  type CreatedLink,
  createdLinkSchema,
  type LinkEdit,
  linkEditSchema,
  type LinkView,
  linkViewSchema,
  type NewLink,
  newLinkSchema,
} from './links.schemas.js';

@Controller(`${ENVIRONMENT_PATH}/links`)
export class LinksController {
  constructor(private readonly links: Links) {}

  @Get()
  @Needs('administer')
  @Returns('List links, without their secrets', z.array(linkViewSchema))
  list(@InEnvironment() environment: Environment): Promise<LinkView[]> {
    return this.links.list(environment);
  }

  @Post()
  @Needs('administer')
  @Returns("Share a board, a tile or an experiment's results", createdLinkSchema, 201)
  create(
    @CurrentActor() actor: Actor,
    @InEnvironment() environment: Environment,
    @Body({ schema: newLinkSchema }) body: NewLink,
  ): Promise<CreatedLink> {
    return this.links.create(actor, environment, body);
  }

  @Patch(':id')
  @Needs('administer')
  @Returns('Change a link, from its next request on', linkViewSchema)
  update(
    @CurrentActor() actor: Actor,
    @InEnvironment() environment: Environment,
    @Param('id') id: string,
    @Body({ schema: linkEditSchema }) body: LinkEdit,
  ): Promise<LinkView> {
    return this.links.update(actor, environment, id, body);
  }

  @Delete(':id')
  @Needs('administer')
  @Returns('Revoke a link, and every token signed for it')
  revoke(
    @CurrentActor() actor: Actor,
    @InEnvironment() environment: Environment,
    @Param('id') id: string,
  ): Promise<void> {
    return this.links.revoke(actor, environment, id);
  }
}
