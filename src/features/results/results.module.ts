import { Module } from '@nestjs/common';
import { DatasetsModule } from '../datasets/index.js';
import { EventsModule } from '../events/index.js';
import { ExperimentsModule } from '../experiments/index.js';
import { MetricsModule } from '../metrics/index.js';
import { RulebookModule } from '../rulebook/index.js';
import { TeamModule } from '../team/index.js';
import { Arrivals } from './arrivals.js';
import { BreakdownsController } from './breakdowns/breakdowns.controller.js';
import { Breakdowns } from './breakdowns/breakdowns.js';
import { DailyLifts } from './breakdowns/daily-lifts.js';
import { InteractionTests } from './breakdowns/interactions.js';
import { ExportsController } from './exports/exports.controller.js';
import { Exports } from './exports/exports.js';
import { FinalLooks } from './final-looks.js';
import { Checkup } from './health/checkup.js';
import { MismatchCauses } from './health/mismatch-causes.js';
import { StoppedEvents } from './health/stopped-events.js';
import { Links } from './links.js';
import { Outlooks } from './outlooks.js';
import { ResultsController } from './results.controller.js';
import { Results } from './results.js';
import { Studies } from './studies.js';
import { SummaryController } from './summary.controller.js';
import { Timelines } from './timelines.js';
import { UnitStates } from './unit-states.js';

@Module({
  imports: [TeamModule, EventsModule, DatasetsModule, RulebookModule, MetricsModule, ExperimentsModule],
  controllers: [BreakdownsController, ExportsController, SummaryController, ResultsController],
  providers: [
    Arrivals,
    Breakdowns,
    Checkup,
    DailyLifts,
    Exports,
    FinalLooks,
    InteractionTests,
    Links,
    MismatchCauses,
    Outlooks,
    Results,
    StoppedEvents,
    Studies,
    Timelines,
    UnitStates,
  ],
  exports: [Results, Studies, UnitStates],
})
export class ResultsModule {}
