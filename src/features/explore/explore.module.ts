import { Module } from '@nestjs/common';
import { QueriesController } from './queries.controller.js';
import { Queries } from './queries.js';
import { RunningQueries } from './running-queries.js';

@Module({ controllers: [QueriesController], providers: [Queries, RunningQueries], exports: [Queries] })
export class ExploreModule {}
