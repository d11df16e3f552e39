import { Controller, Delete, Get, Param, Post, Put, Query, Req } from '@nestjs/common';
import { z } from 'zod';
import { Returns } from '../../infra/http/returns.js';
import { type ImportView, StartsImport, type UploadQuery, uploadQuerySchema } from '../imports/index.js';
import {
  type Actor,
  CurrentActor,
  type Environment,
  ENVIRONMENT_PATH,
  InEnvironment,
  Needs,
} from '../team/index.js';
import { type Member, Members } from './members.js';

const MemberInPath = (): ParameterDecorator =>
  Param({ schema: z.object({ key: z.string(), id: z.string().min(1) }) });

@Controller(`${ENVIRONMENT_PATH}/segments/:key`)
export class MembersController {
  constructor(private readonly members: Members) {}

  @Post('imports')
  @Needs('configure')
  @StartsImport("Replace an uploaded segment's list with the ids in a file")
  replace(
    @CurrentActor() actor: Actor,
    @InEnvironment() environment: Environment,
    @Param('key') key: string,
    @Query({ schema: uploadQuerySchema }) query: UploadQuery,
    @Req() { body }: { body: unknown },
  ): Promise<ImportView> {
    return this.members.replace(actor, environment, key, body, query);
  }

  @Delete('ids')
  @Needs('configure')
  @Returns("Empty an uploaded segment's list")
  empty(
    @CurrentActor() actor: Actor,
    @InEnvironment() environment: Environment,
    @Param('key') key: string,
  ): Promise<void> {
    return this.members.empty(actor, environment, key);
  }

  @Get('ids/:id')
  @Needs('read')
  @Returns('Test whether an id is in the list', z.object({ member: z.boolean() }))
  async has(
    @InEnvironment() environment: Environment,
    @MemberInPath() member: Member,
  ): Promise<{ member: boolean }> {
    return { member: await this.members.has(environment, member) };
  }

  @Put('ids/:id')
  @Needs('configure')
  @Returns('Add an id to the list')
  add(
    @CurrentActor() actor: Actor,
    @InEnvironment() environment: Environment,
    @MemberInPath() member: Member,
  ): Promise<void> {
    return this.members.set(actor, environment, member, true);
  }

  @Delete('ids/:id')
  @Needs('configure')
  @Returns('Take an id out of the list')
  remove(
    @CurrentActor() actor: Actor,
    @InEnvironment() environment: Environment,
    @MemberInPath() member: Member,
  ): Promise<void> {
    return this.members.set(actor, environment, member, false);
  }
}
