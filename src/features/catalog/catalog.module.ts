import { Module } from '@nestjs/common';
import { EventsModule } from '../events/index.js';
import { TeamModule } from '../team/index.js';
import { Catalog } from './catalog.js';
import { EventSource } from './event-source.js';
import { CatalogController } from './listing/catalog.controller.js';
import { Listing } from './listing/listing.js';
import { ObservedFields } from './listing/observed-fields.js';
import { profileModel } from './mirror/profile-models.js';

@Module({
  imports: [TeamModule, EventsModule],
  controllers: [CatalogController],
  providers: [Catalog, EventSource, Listing, ObservedFields],
  exports: [Catalog],
})
export class CatalogModule {
  constructor(catalog: Catalog, events: EventSource) {
    catalog.register(events);
    catalog.register({
      datasets: (id) => [
        { model: profileModel(id, 'userId', []), description: '', builtIn: true, version: () => 0 },
      ],
    });
  }
}
