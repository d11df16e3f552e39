import { Module } from '@nestjs/common';
import { BoardsModule } from '../boards/index.js';
import { CatalogModule } from '../catalog/index.js';
import { DecisionsModule } from '../decisions/index.js';
import { EventsModule } from '../events/index.js';
import { ExperimentsModule } from '../experiments/index.js';
import { MetricsModule } from '../metrics/index.js';
import { RulebookModule } from '../rulebook/index.js';
import { SegmentsModule } from '../segments/index.js';
import { ServingModule } from '../serving/index.js';
import { TeamModule } from '../team/index.js';
import { Demo } from './demo.js';
import { Lending } from './lending.js';

@Module({
  imports: [
    TeamModule,
    EventsModule,
    RulebookModule,
    MetricsModule,
    ExperimentsModule,
    SegmentsModule,
    DecisionsModule,
    ServingModule,
    CatalogModule,
    BoardsModule,
  ],
  providers: [Demo, Lending],
})
export class DemoModule {}
