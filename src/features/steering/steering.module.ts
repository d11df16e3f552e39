import { Module } from '@nestjs/common';
import { DatasetsModule } from '../datasets/index.js';
import { ExperimentsModule } from '../experiments/index.js';
import { MetricsModule } from '../metrics/index.js';
import { ResultsModule } from '../results/index.js';
import { RulebookModule } from '../rulebook/index.js';
import { TeamModule } from '../team/index.js';
import { Adjustments } from './adjustments.js';
import { Bandits } from './bandits.js';
import { Briefs } from './briefs.js';
import { Fleet } from './fleet.js';
import { HarmGuard } from './harm-guard.js';
import { Ramps } from './ramps.js';
import { Refresh } from './refresh.js';
import { Refresher } from './refresher.js';
import { Shipping } from './shipping.js';
import { SteeringController } from './steering.controller.js';

@Module({
  imports: [TeamModule, DatasetsModule, RulebookModule, MetricsModule, ExperimentsModule, ResultsModule],
  controllers: [SteeringController],
  providers: [Adjustments, Bandits, Briefs, Fleet, HarmGuard, Ramps, Refresh, Refresher, Shipping],
  exports: [Shipping],
})
export class SteeringModule {}
