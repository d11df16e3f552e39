import { Body, Controller, Delete, Get, Param, Patch, Post, Put, Query, Req } from '@nestjs/common';
import { z } from 'zod';
import { keySchema } from '../../core/text.js';
import { Returns } from '../../infra/http/returns.js';
import { type ImportView, StartsImport } from '../imports/index.js';
import {
  type Actor,
  CurrentActor,
  type Environment,
  ENVIRONMENT_PATH,
  InEnvironment,
  Needs,
} from '../team/index.js';
import type { ProfileKey } from './lookups.js';
import { ProfileEditor } from './profile-editor.js';
import {
  idSchema,
  type ProfileEdit,
  profileEditSchema,
  type ProfileImport,
  profileImportSchema,
  type ProfilesView,
  profilesViewSchema,
  type ProfileView,
  profileViewSchema,
} from './profiles.schemas.js';

const KeyInPath = (): ParameterDecorator => Param({ schema: z.object({ unit: keySchema, id: idSchema }) });

@Controller(`${ENVIRONMENT_PATH}/profiles`)
export class ProfilesController {
  constructor(private readonly editor: ProfileEditor) {}

  @Get()
  @Needs('read')
  @Returns('Count profiles, and list the attributes seen in them', profilesViewSchema)
  summary(@InEnvironment() environment: Environment): Promise<ProfilesView> {
    return this.editor.summary(environment);
  }

  @Post('imports')
  @Needs('configure')
  @StartsImport('Merge a CSV, TSV, JSON Lines or Parquet file into the profiles')
  import(
    @CurrentActor() actor: Actor,
    @InEnvironment() environment: Environment,
    @Query({ schema: profileImportSchema }) options: ProfileImport,
    @Req() { body }: { body: unknown },
  ): Promise<ImportView> {
    return this.editor.import(actor, environment, body, options);
  }

  @Get(':unit/:id')
  @Needs('read')
  @Returns('Get a profile', profileViewSchema)
  get(@InEnvironment() environment: Environment, @KeyInPath() key: ProfileKey): Promise<ProfileView> {
    return this.editor.get(environment, key);
  }

  @Patch(':unit/:id')
  @Needs('configure')
  @Returns('Set some attributes of a profile, creating it if need be', profileViewSchema)
  async merge(
    @CurrentActor() actor: Actor,
    @InEnvironment() environment: Environment,
    @KeyInPath() key: ProfileKey,
    @Body({ schema: profileEditSchema }) body: ProfileEdit,
  ): Promise<ProfileView> {
    await this.editor.write(actor, environment, { ...key, ...body, mode: 'merge' });
    return this.editor.get(environment, key);
  }

  @Put(':unit/:id')
  @Needs('configure')
  @Returns('Replace a profile, creating it if need be', profileViewSchema)
  async replace(
    @CurrentActor() actor: Actor,
    @InEnvironment() environment: Environment,
    @KeyInPath() key: ProfileKey,
    @Body({ schema: profileEditSchema }) body: ProfileEdit,
  ): Promise<ProfileView> {
    await this.editor.write(actor, environment, { ...key, ...body, mode: 'replace' });
    return this.editor.get(environment, key);
  }

  @Delete(':unit/:id')
  @Needs('configure')
  @Returns('Delete a profile, if there is one')
  remove(
    @CurrentActor() actor: Actor,
    @InEnvironment() environment: Environment,
    @KeyInPath() key: ProfileKey,
  ): Promise<void> {
    return this.editor.write(actor, environment, { ...key, attributes: {}, mode: 'delete' });
  }
}
