import { Module } from '@nestjs/common';
import { ExperimentsModule } from '../experiments/index.js';
import { MetricsModule } from '../metrics/index.js';
import { TeamModule } from '../team/index.js';
import { Applier } from './applier.js';
import { Exporter } from './exporter.js';
import { ManifestsController } from './manifests.controller.js';

@Module({
  imports: [TeamModule, MetricsModule, ExperimentsModule],
  controllers: [ManifestsController],
  providers: [Applier, Exporter],
})
export class ManifestsModule {}
