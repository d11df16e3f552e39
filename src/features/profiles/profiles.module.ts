import { Module, type OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyInstance } from 'fastify';
import { EventsModule, Ingest } from '../events/index.js';
import { ImportsModule } from '../imports/index.js';
import { KeyRing, TeamModule } from '../team/index.js';
import { backendRoute } from './backend-route.js';
import { ComputedStore } from './computed-store.js';
import { ProfileEditor } from './profile-editor.js';
import { ProfilesController } from './profiles.controller.js';
import { Profiles } from './profiles.js';
import { takeTraits } from './traits.js';

@Module({
  imports: [TeamModule, EventsModule, ImportsModule],
  controllers: [ProfilesController],
  providers: [Profiles, ProfileEditor, ComputedStore],
  exports: [Profiles, ComputedStore],
})
export class ProfilesModule implements OnModuleInit {
  constructor(
    private readonly host: HttpAdapterHost,
    private readonly keys: KeyRing,
    private readonly ingest: Ingest,
    private readonly profiles: Profiles,
  ) {}

  onModuleInit(): void {
    this.host.httpAdapter.getInstance<FastifyInstance>().register(backendRoute(this.keys, this.profiles));
    this.ingest.listenToTraits((...arrival) => takeTraits(this.profiles, ...arrival));
  }
}
