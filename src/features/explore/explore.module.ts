import { Module } from '@nestjs/common';
import { AccelerationModule } from '../acceleration/index.js';
import { CatalogModule } from '../catalog/index.js';
import { ResultsModule } from '../results/index.js';
import { TeamModule } from '../team/index.js';
import { LogStore } from './log/log-store.js';
import { QueryLog } from './log/query-log.js';
import { Plans } from './plans.js';
import { QueriesController } from './queries.controller.js';
import { Queries } from './queries.js';
import { ResultCache } from './result-cache.js';
import { RunningQueries } from './running-queries.js';
import { Statements } from './statements.js';
import { Warmer } from './warmer.js';

@Module({
  imports: [TeamModule, CatalogModule, ResultsModule, AccelerationModule],
  controllers: [QueriesController],
  providers: [LogStore, Plans, Queries, QueryLog, ResultCache, RunningQueries, Statements, Warmer],
  exports: [Queries],
})
export class ExploreModule {}
