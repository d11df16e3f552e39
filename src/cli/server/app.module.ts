import { type DynamicModule, Module } from '@nestjs/common';
import { AccelerationModule } from '../../features/acceleration/index.js';
import { AudiencesModule } from '../../features/audiences/index.js';
import { boardEntities, BoardsModule } from '../../features/boards/index.js';
import { CatalogModule, DatasetEntity } from '../../features/catalog/index.js';
import { DecisionLogModule } from '../../features/decision-log/index.js';
import { decisionEntities, DecisionsModule } from '../../features/decisions/index.js';
import { DemoModule, SeedingEntity } from '../../features/demo/index.js';
import { EventsModule } from '../../features/events/index.js';
import { ExperimentEntity, ExperimentsModule } from '../../features/experiments/index.js';
import { ExploreModule } from '../../features/explore/index.js';
import { AppliedEntity, ManifestsModule } from '../../features/manifests/index.js';
import { MetricEntity, MetricsModule } from '../../features/metrics/index.js';
import { PlanningModule } from '../../features/planning/index.js';
import { ComputedEntity } from '../../features/profiles/index.js';
import { FinalLookEntity, ResultsModule, ShipmentEntity } from '../../features/results/index.js';
import { rulebookEntities, RulebookModule } from '../../features/rulebook/index.js';
import { SegmentEntity, SegmentsModule } from '../../features/segments/index.js';
import { ServingModule } from '../../features/serving/index.js';
import { BriefEntity, SteeringModule } from '../../features/steering/index.js';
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
          ...rulebookEntities,
          DatasetEntity,
          SegmentEntity,
          ComputedEntity,
          MetricEntity,
          ExperimentEntity,
          ...decisionEntities,
          AppliedEntity,
          FinalLookEntity,
          ShipmentEntity,
          BriefEntity,
          ...boardEntities,
          SeedingEntity,
        ]),
        WarehouseModule,
        TeamModule,
        EventsModule,
        CatalogModule,
        RulebookModule,
        SegmentsModule,
        MetricsModule,
        ExperimentsModule,
        DecisionsModule,
        DecisionLogModule,
        ManifestsModule,
        ServingModule,
        ResultsModule,
        PlanningModule,
        SteeringModule,
        AccelerationModule,
        ExploreModule,
        AudiencesModule,
        BoardsModule,
        DemoModule,
      ],
    };
  }
}
