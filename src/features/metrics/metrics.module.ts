import { Module } from '@nestjs/common';
import { DatasetsModule } from '../datasets/index.js';
import { RulebookModule } from '../rulebook/index.js';
import { TeamModule } from '../team/index.js';
import { MetricsController } from './metrics.controller.js';
import { Metrics } from './metrics.js';
import { MetricPreviewsController } from './previews.controller.js';
import { MetricPreviews } from './previews.js';

@Module({
  imports: [TeamModule, DatasetsModule, RulebookModule],
  controllers: [MetricsController, MetricPreviewsController],
  providers: [Metrics, MetricPreviews],
  exports: [Metrics],
})
export class MetricsModule {}
