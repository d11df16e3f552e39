import { Module } from '@nestjs/common';
import { EventsModule } from '../events/index.js';
import { ExperimentsModule } from '../experiments/index.js';
import { TeamModule } from '../team/index.js';
import { ServingRoutes } from './serving-routes.js';
import { Snapshots } from './snapshots.js';

@Module({ imports: [TeamModule, EventsModule, ExperimentsModule], providers: [Snapshots, ServingRoutes] })
export class ServingModule {}
