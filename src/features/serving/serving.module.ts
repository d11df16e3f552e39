import { Module } from '@nestjs/common';
import { DecisionLogModule } from '../decision-log/index.js';
import { EventsModule } from '../events/index.js';
import { AssignmentsModule } from '../assignments/index.js';
import { ExperimentsModule } from '../experiments/index.js';
import { ListsModule } from '../lists/index.js';
import { ProfilesModule } from '../profiles/index.js';
import { RulebookModule } from '../rulebook/index.js';
import { TeamModule } from '../team/index.js';
import { ConfigStream } from './config-stream.js';
import { ContextObserver } from './context-observer.js';
import { Decider } from './decider.js';
import { OfrepRoutes } from './ofrep/ofrep-routes.js';
import { PreviewsController } from './preview/previews.controller.js';
import { Previews } from './preview/previews.js';
import { ProfileReader } from './profile-reader.js';
import { ServingRoutes } from './serving-routes.js';
import { Snapshots } from './snapshots.js';
import { StickyKeeper } from './sticky-keeper.js';

@Module({
  imports: [
    TeamModule,
    EventsModule,
    ProfilesModule,
    ListsModule,
    AssignmentsModule,
    RulebookModule,
    ExperimentsModule,
    DecisionLogModule,
  ],
  controllers: [PreviewsController],
  providers: [
    Previews,
    Snapshots,
    ProfileReader,
    ContextObserver,
    StickyKeeper,
    Decider,
    ServingRoutes,
    OfrepRoutes,
    ConfigStream,
  ],
  exports: [Decider],
})
export class ServingModule {}
