import { type BeforeApplicationShutdown, Module, type OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyAdapter } from '@nestjs/platform-fastify';
import { KeyRing, TeamModule } from '../team/index.js';
import { EnvironmentRemoval } from './environment-removal.js';
import { ExposureLog } from './exposures/exposure-log.js';
import { EventNames } from './live/event-names.js';
import { EventsController } from './live/events.controller.js';
import { RecentEventsReader } from './live/recent-events.js';
import { RejectionLog } from './live/rejection-log.js';
import { Sequencer } from './storage/sequencer.js';
import { Ingest } from './tracking/ingest.js';
import { trackingRoutes } from './tracking/routes.js';

@Module({
  imports: [TeamModule],
  controllers: [EventsController],
  providers: [
    Sequencer,
    Ingest,
    ExposureLog,
    RejectionLog,
    RecentEventsReader,
    EventNames,
    EnvironmentRemoval,
  ],
  exports: [Ingest, ExposureLog, Sequencer],
})
export class EventsModule implements OnModuleInit, BeforeApplicationShutdown {
  constructor(
    private readonly host: HttpAdapterHost<FastifyAdapter>,
    private readonly keys: KeyRing,
    private readonly ingest: Ingest,
    private readonly rejections: RejectionLog,
    private readonly sequencer: Sequencer,
    private readonly exposures: ExposureLog,
  ) {}

  onModuleInit(): void {
    this.host.httpAdapter.getInstance().register(trackingRoutes(this.keys, this.ingest, this.rejections));
    // A failure is logged, and the first event tries again.
    this.sequencer.loadDeduplicator().catch(() => {});
    this.exposures.flushSoon();
  }

  beforeApplicationShutdown(): Promise<void> {
    return this.exposures.close();
  }
}
