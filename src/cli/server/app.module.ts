import { type DynamicModule, Module } from '@nestjs/common';
import { DemoModule, SeedingEntity } from '../../features/demo/index.js';
import { EventsModule } from '../../features/events/index.js';
import { ExperimentEntity, ExperimentsModule } from '../../features/experiments/index.js';
import { AppliedEntity, ManifestsModule } from '../../features/manifests/index.js';
import { MetricEntity, MetricsModule } from '../../features/metrics/index.js';
import { FinalLookEntity, ResultsModule } from '../../features/results/index.js';
import { ServingModule } from '../../features/serving/index.js';
import { teamEntities, TeamModule } from '../../features/team/index.js';
import type { Settings } from '../../infra/config/settings.js';
import { InfraModule } from '../../infra/infra.module.js';
import { WarehouseModule } from '../../infra/warehouse/warehouse.module.js';

@Module({})
export class AppModule {
  static with(settings: Settings): DynamicModule {
    return {
      module: AppModule,
      imports: [
        InfraModule.with(settings, [
          ...teamEntities,
          MetricEntity,
          ExperimentEntity,
          AppliedEntity,
          FinalLookEntity,
          SeedingEntity,
        ]),
        WarehouseModule,
        TeamModule,
        EventsModule,
        MetricsModule,
        ExperimentsModule,
        ManifestsModule,
        ServingModule,
        ResultsModule,
        DemoModule,
      ],
    };
  }
}
