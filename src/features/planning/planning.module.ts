import { Module } from '@nestjs/common';
import { DatasetsModule } from '../datasets/index.js';
import { ExperimentsModule } from '../experiments/index.js';
import { MetricsModule } from '../metrics/index.js';
import { RulebookModule } from '../rulebook/index.js';
import { TeamModule } from '../team/index.js';
import { PlannerController } from './planner.controller.js';
import { Planner } from './planner.js';

@Module({
  imports: [TeamModule, DatasetsModule, RulebookModule, MetricsModule, ExperimentsModule],
  controllers: [PlannerController],
  providers: [Planner],
})
export class PlanningModule {}
