import { Module } from '@nestjs/common';
import { CatalogModule } from '../catalog/index.js';
import { DatasetsModule } from '../datasets/index.js';
import { RulebookModule } from '../rulebook/index.js';
import { TeamModule } from '../team/index.js';
import { MetricDatasets } from './metric-datasets.js';
import { MetricsController } from './metrics.controller.js';
import { Metrics } from './metrics.js';
import { MetricPreviewsController } from './previews.controller.js';
import { MetricPreviews } from './previews.js';

@Module({
  imports: [TeamModule, DatasetsModule, CatalogModule, RulebookModule],
  controllers: [MetricsController, MetricPreviewsController],
  providers: [Metrics, MetricDatasets, MetricPreviews],
  exports: [Metrics, MetricDatasets],
})
export class MetricsModule {}
