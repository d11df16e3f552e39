import { Module } from '@nestjs/common';
import { EventsModule } from '../events/index.js';
import { ImportsModule } from '../imports/index.js';
import { ProfilesModule } from '../profiles/index.js';
import { TeamModule } from '../team/index.js';
import { Catalog } from './catalog.js';
import { DatasetsController } from './definitions/datasets.controller.js';
import { Definitions } from './definitions/definitions.js';
import { EventSource } from './event-source.js';
import { CatalogController } from './listing/catalog.controller.js';
import { Listing } from './listing/listing.js';
import { ObservedFields } from './listing/observed-fields.js';
import { ProfileMirror } from './mirror/profile-mirror.js';
import { TableStore } from './tables/table-store.js';
import { TablesController } from './tables/tables.controller.js';
import { Tables } from './tables/tables.js';

@Module({
  imports: [TeamModule, EventsModule, ImportsModule, ProfilesModule],
  controllers: [CatalogController, DatasetsController, TablesController],
  providers: [Catalog, Definitions, EventSource, ProfileMirror, TableStore, Tables, Listing, ObservedFields],
  exports: [Catalog, Definitions, Tables],
})
export class CatalogModule {
  constructor(catalog: Catalog, events: EventSource, profiles: ProfileMirror, tables: TableStore) {
    for (const source of [events, profiles, tables]) catalog.register(source);
  }
}
