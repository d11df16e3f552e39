import { Module } from '@nestjs/common';
import { MetricsModule } from '../metrics/index.js';
import { RulebookModule } from '../rulebook/index.js';
import { TeamModule } from '../team/index.js';
import { ExperimentStore } from './experiment-store.js';
import { ExperimentsController } from './experiments.controller.js';
import { Experiments } from './experiments.js';

@Module({
  imports: [TeamModule, RulebookModule, MetricsModule],
  controllers: [ExperimentsController],
  providers: [Experiments, ExperimentStore],
  exports: [Experiments, ExperimentStore],
})
export class ExperimentsModule {}
