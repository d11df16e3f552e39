import { Body, Controller, Get, Param, Post, Query } from '@nestjs/common';
import { z } from 'zod';
import { type Backtest, backtestSchema } from '../../core/log/backtest.js';
import { Returns } from '../../infra/http/returns.js';
import { type Proposal, proposalSchema } from '../decisions/index.js';
import { type Environment, ENVIRONMENT_PATH, InEnvironment, Needs } from '../team/index.js';
import { AuditedCalls } from './audited-calls.js';
import { Backtests } from './backtests.js';
import {
  type CallQuery,
  callQuerySchema,
  type ListedCall,
  listedCallSchema,
  type LogQuery,
  logQuerySchema,
  logSchema,
  type LogView,
  type ReplayedCall,
  replayedCallSchema,
} from './decision-log.schemas.js';
import { LogReader } from './log-reader.js';

@Controller(ENVIRONMENT_PATH)
export class DecisionLogController {
  constructor(
    private readonly log: LogReader,
    private readonly backtests: Backtests,
    private readonly calls: AuditedCalls,
  ) {}

  @Get('decisions/:key/log')
  @Needs('read')
  @Returns('Get the hits by branch and the newest logged requests', logSchema)
  view(
    @InEnvironment() environment: Environment,
    @Param('key') key: string,
    @Query({ schema: logQuerySchema }) query: LogQuery,
  ): Promise<LogView> {
    return this.log.view(environment, key, query.version);
  }

  @Post('decisions/:key/backtest')
  @Needs('read')
  @Returns('Replay the logged requests, to see which answers a change would alter', backtestSchema)
  backtest(
    @InEnvironment() environment: Environment,
    @Param('key') key: string,
    @Body({ schema: proposalSchema }) body: Proposal,
  ): Promise<Backtest> {
    return this.backtests.run(environment, key, body);
  }

  @Get('calls')
  @Needs('read')
  @Returns('List up to 100 calls of audited decisions, newest first', z.array(listedCallSchema))
  list(
    @InEnvironment() environment: Environment,
    @Query({ schema: callQuerySchema }) query: CallQuery,
  ): Promise<ListedCall[]> {
    return this.calls.list(environment, query);
  }

  @Get('calls/:id')
  @Needs('administer')
  @Returns('Replay an audited call, with the values it read, sensitive ones too', replayedCallSchema)
  replay(@InEnvironment() environment: Environment, @Param('id') id: string): Promise<ReplayedCall> {
    return this.calls.replay(environment, id);
  }
}
