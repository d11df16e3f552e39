import { Body, Controller, Delete, Get, Param, Patch, Post, Put, Query } from '@nestjs/common';
import { z } from 'zod';
import { Returns } from '../../infra/http/returns.js';
import {
  type Actor,
  CurrentActor,
  type Environment,
  ENVIRONMENT_PATH,
  InEnvironment,
  Needs,
} from '../team/index.js';
import { DecisionStore } from './decision-store.js';
import { Decisions } from './decisions.js';
import {
  type ChangeRequest,
  changeSchema,
  type Creation,
  creationSchema,
  decisionSchema,
  type DecisionView,
  type HistoryQuery,
  historyQuerySchema,
  type ListedDecision,
  listedSchema,
  type ListedVersion,
  listedVersionSchema,
  numberParameter,
  type Promotion,
  promotionSchema,
  type Rollback,
  rollbackSchema,
  type Switch,
  switchSchema,
  versionSchema,
  type VersionView,
} from './decisions.schemas.js';
import { History } from './history.js';

@Controller(`${ENVIRONMENT_PATH}/decisions`)
export class DecisionsController {
  constructor(
    private readonly decisions: Decisions,
    private readonly store: DecisionStore,
    private readonly history: History,
  ) {}

  @Get()
  @Needs('read')
  @Returns('List decisions', z.array(listedSchema))
  list(@InEnvironment() environment: Environment): Promise<ListedDecision[]> {
    return this.store.list(environment);
  }

  @Post()
  @Needs('configure')
  @Returns('Create a decision with its first draft, or publish it at once', decisionSchema, 201)
  create(
    @CurrentActor() actor: Actor,
    @InEnvironment() environment: Environment,
    @Body({ schema: creationSchema }) body: Creation,
  ): Promise<DecisionView> {
    return this.decisions.create(actor, environment, body);
  }

  @Get(':key')
  @Needs('read')
  @Returns('Get a decision with its live content and its drafts', decisionSchema)
  get(@InEnvironment() environment: Environment, @Param('key') key: string): Promise<DecisionView> {
    return this.decisions.get(environment, key);
  }

  @Patch(':key')
  @Needs('configure')
  @Returns('Edit a decision and publish it in one step', decisionSchema)
  change(
    @CurrentActor() actor: Actor,
    @InEnvironment() environment: Environment,
    @Param('key') key: string,
    @Body({ schema: changeSchema }) body: ChangeRequest,
  ): Promise<DecisionView> {
    return this.decisions.change(actor, environment, key, body);
  }

  @Put(':key/switch')
  @Needs('configure')
  @Returns('Switch a decision off or on', decisionSchema)
  switch(
    @CurrentActor() actor: Actor,
    @InEnvironment() environment: Environment,
    @Param('key') key: string,
    @Body({ schema: switchSchema }) body: Switch,
  ): Promise<DecisionView> {
    return this.decisions.switch(actor, environment, key, body.enabled);
  }

  @Get(':key/versions')
  @Needs('read')
  @Returns('List up to 100 versions, newest first', z.array(listedVersionSchema))
  async versions(
    @InEnvironment() environment: Environment,
    @Param('key') key: string,
    @Query({ schema: historyQuerySchema }) query: HistoryQuery,
  ): Promise<ListedVersion[]> {
    return this.history.page(await this.store.get(environment, key), query.before);
  }

  @Get(':key/versions/:version')
  @Needs('read')
  @Returns('Get a version, and how it differs from the one before', versionSchema)
  async version(
    @InEnvironment() environment: Environment,
    @Param('key') key: string,
    @Param('version', { schema: numberParameter }) version: number,
  ): Promise<VersionView> {
    return this.history.view(await this.store.get(environment, key), version);
  }

  @Post(':key/rollback')
  @Needs('configure')
  @Returns("Publish an earlier version's content again", decisionSchema)
  rollBack(
    @CurrentActor() actor: Actor,
    @InEnvironment() environment: Environment,
    @Param('key') key: string,
    @Body({ schema: rollbackSchema }) body: Rollback,
  ): Promise<DecisionView> {
    return this.decisions.rollBack(actor, environment, key, body);
  }

  @Post(':key/promote')
  @Needs('configure')
  @Returns('Copy the live version to another environment, as a draft unless it is published', decisionSchema)
  promote(
    @CurrentActor() actor: Actor,
    @InEnvironment() environment: Environment,
    @Param('key') key: string,
    @Body({ schema: promotionSchema }) body: Promotion,
  ): Promise<DecisionView> {
    return this.decisions.promote(actor, environment, key, body);
  }

  @Delete(':key')
  @Needs('configure')
  @Returns('Delete a decision that nothing uses, with its history')
  remove(
    @CurrentActor() actor: Actor,
    @InEnvironment() environment: Environment,
    @Param('key') key: string,
  ): Promise<void> {
    return this.decisions.remove(actor, environment, key);
  }
}
