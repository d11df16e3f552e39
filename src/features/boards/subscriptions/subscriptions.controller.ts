import { Body, Controller, Delete, Get, Param, Post, Put } from '@nestjs/common';
import { Returns } from '../../../infra/http/returns.js';
import {
  type Actor,
  CurrentActor,
  type Environment,
  ENVIRONMENT_PATH,
  InEnvironment,
  Needs,
} from '../../team/index.js';
import { Subscriptions } from './subscriptions.js';
import {
  type SubscriptionList,
  subscriptionListSchema,
  subscriptionSchema,
  type SubscriptionTerms,
  type SubscriptionView,
  subscriptionViewSchema,
} from './subscriptions.schemas.js';

@Controller(`${ENVIRONMENT_PATH}/boards/:key/subscriptions`)
export class SubscriptionsController {
  constructor(private readonly subscriptions: Subscriptions) {}

  @Get()
  @Needs('read')
  @Returns("List a board's subscriptions, each with its latest delivery", subscriptionListSchema)
  list(@InEnvironment() environment: Environment, @Param('key') key: string): Promise<SubscriptionList> {
    return this.subscriptions.list(environment, key);
  }

  @Post()
  @Needs('administer')
  @Returns('E-mail a board on a schedule', subscriptionViewSchema, 201)
  create(
    @CurrentActor() actor: Actor,
    @InEnvironment() environment: Environment,
    @Param('key') key: string,
    @Body({ schema: subscriptionSchema }) body: SubscriptionTerms,
  ): Promise<SubscriptionView> {
    return this.subscriptions.create(actor, environment, key, body);
  }

  @Put(':id')
  @Needs('administer')
  @Returns('Change a subscription', subscriptionViewSchema)
  replace(
    @CurrentActor() actor: Actor,
    @InEnvironment() environment: Environment,
    @Param('key') key: string,
    @Param('id') id: string,
    @Body({ schema: subscriptionSchema }) body: SubscriptionTerms,
  ): Promise<SubscriptionView> {
    return this.subscriptions.replace(actor, { environment, key, id }, body);
  }

  @Post(':id/send')
  @Needs('administer')
  @Returns('Start a delivery now, or try an unfinished one again', subscriptionViewSchema, 202)
  send(
    @CurrentActor() actor: Actor,
    @InEnvironment() environment: Environment,
    @Param('key') key: string,
    @Param('id') id: string,
  ): Promise<SubscriptionView> {
    return this.subscriptions.sendNow(actor, { environment, key, id });
  }

  @Delete(':id')
  @Needs('administer')
  @Returns('End a subscription')
  remove(
    @CurrentActor() actor: Actor,
    @InEnvironment() environment: Environment,
    @Param('key') key: string,
    @Param('id') id: string,
  ): Promise<void> {
    return this.subscriptions.remove(actor, { environment, key, id });
  }
}
