import { Module } from '@nestjs/common';
import { CatalogModule } from '../catalog/index.js';
import { MetricsModule } from '../metrics/index.js';
import { RulebookModule } from '../rulebook/index.js';
import { TeamModule } from '../team/index.js';
import { DatasetUses } from './dataset-uses.js';
import { ExperimentStore } from './experiment-store.js';
import { ExperimentsController } from './experiments.controller.js';
import { Experiments } from './experiments.js';

@Module({
  imports: [TeamModule, CatalogModule, RulebookModule, MetricsModule],
  controllers: [ExperimentsController],
  providers: [Experiments, ExperimentStore, DatasetUses],
  exports: [Experiments, ExperimentStore],
})
export class ExperimentsModule {}
