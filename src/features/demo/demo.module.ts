import { Module } from '@nestjs/common';
import { EventsModule } from '../events/index.js';
import { ExperimentsModule } from '../experiments/index.js';
import { MetricsModule } from '../metrics/index.js';
import { TeamModule } from '../team/index.js';
import { Demo } from './demo.js';

@Module({ imports: [TeamModule, EventsModule, MetricsModule, ExperimentsModule], providers: [Demo] })
export class DemoModule {}
