import { Body, Controller, Delete, Get, Param, Patch, Post } from '@nestjs/common';
import { Returns } from '../../infra/http/returns.js';
import {
  type Actor,
  CurrentActor,
  type Environment,
  ENVIRONMENT_PATH,
  InEnvironment,
  Needs,
} from '../team/index.js';
import {
  type ChangeRequest,
  changeSchema,
  decisionSchema,
  type DecisionView,
  type DraftEdit,
  draftEditSchema,
  draftSchema,
  type DraftView,
  numberParameter,
  type Publication,
  publicationSchema,
} from './decisions.schemas.js';
import { Drafts } from './drafts.js';

const DraftId = (): ParameterDecorator => Param('id', { schema: numberParameter });

@Controller(`${ENVIRONMENT_PATH}/decisions/:key/drafts`)
export class DraftsController {
  constructor(private readonly drafts: Drafts) {}

  @Post()
  @Needs('configure')
  @Returns('Begin a draft', draftSchema, 201)
  create(
    @CurrentActor() actor: Actor,
    @InEnvironment() environment: Environment,
    @Param('key') key: string,
    @Body({ schema: changeSchema }) body: ChangeRequest,
  ): Promise<DraftView> {
    return this.drafts.create(actor, environment, key, body);
  }

  @Get(':id')
  @Needs('read')
  @Returns('Get a draft, and how it differs from what is live now', draftSchema)
  get(
    @InEnvironment() environment: Environment,
    @Param('key') key: string,
    @DraftId() id: number,
  ): Promise<DraftView> {
    return this.drafts.get({ environment, key, id });
  }

  @Patch(':id')
  @Needs('configure')
  @Returns('Edit a draft, which cancels its schedule', draftSchema)
  update(
    @CurrentActor() actor: Actor,
    @InEnvironment() environment: Environment,
    @Param('key') key: string,
    @DraftId() id: number,
    @Body({ schema: draftEditSchema }) body: DraftEdit,
  ): Promise<DraftView> {
    return this.drafts.update(actor, { environment, key, id }, body);
  }

  @Post(':id/publish')
  @Needs('configure')
  @Returns('Publish a draft, now or at a given time', decisionSchema)
  publish(
    @CurrentActor() actor: Actor,
    @InEnvironment() environment: Environment,
    @Param('key') key: string,
    @DraftId() id: number,
    @Body({ schema: publicationSchema }) body: Publication,
  ): Promise<DecisionView> {
    return this.drafts.publish(actor, { environment, key, id }, body);
  }

  @Delete(':id/schedule')
  @Needs('configure')
  @Returns("Cancel a draft's scheduled publishing")
  unschedule(
    @CurrentActor() actor: Actor,
    @InEnvironment() environment: Environment,
    @Param('key') key: string,
    @DraftId() id: number,
  ): Promise<void> {
    return this.drafts.unschedule(actor, { environment, key, id });
  }

  @Delete(':id')
  @Needs('configure')
  @Returns('Discard a draft')
  discard(
    @CurrentActor() actor: Actor,
    @InEnvironment() environment: Environment,
    @Param('key') key: string,
    @DraftId() id: number,
  ): Promise<void> {
    return this.drafts.discard(actor, { environment, key, id });
  }
}
