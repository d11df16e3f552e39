import { Module } from '@nestjs/common';
import { CatalogModule } from '../catalog/index.js';
import { ExploreModule } from '../explore/index.js';
import { ListsModule } from '../lists/index.js';
import { ProfilesModule } from '../profiles/index.js';
import { TeamModule } from '../team/index.js';
import { AudiencesController } from './audiences.controller.js';
import { ComputedAttributes } from './computed-attributes.js';
import { Feeds } from './feeds.js';
import { Filler } from './filler.js';
import { Upkeep } from './upkeep.js';

@Module({
  imports: [TeamModule, ProfilesModule, CatalogModule, ListsModule, ExploreModule],
  controllers: [AudiencesController],
  providers: [ComputedAttributes, Feeds, Filler, Upkeep],
})
export class AudiencesModule {}
