import { Module } from '@nestjs/common';
import { CatalogModule } from '../catalog/index.js';
import { DecisionsModule } from '../decisions/index.js';
import { ExperimentsModule } from '../experiments/index.js';
import { MetricsModule } from '../metrics/index.js';
import { ProfilesModule } from '../profiles/index.js';
import { RulebookModule } from '../rulebook/index.js';
import { SegmentsModule } from '../segments/index.js';
import { TeamModule } from '../team/index.js';
import { Applier } from './applier.js';
import { EntryApplier } from './entry-applier.js';
import { Exporter } from './exporter.js';
import { ManifestsController } from './manifests.controller.js';

@Module({
  imports: [
    TeamModule,
    ProfilesModule,
    CatalogModule,
    RulebookModule,
    SegmentsModule,
    DecisionsModule,
    MetricsModule,
    ExperimentsModule,
  ],
  controllers: [ManifestsController],
  providers: [Applier, EntryApplier, Exporter],
})
export class ManifestsModule {}
