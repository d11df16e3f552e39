import { Module } from '@nestjs/common';
import { ImportsModule } from '../imports/index.js';
import { ListsModule } from '../lists/index.js';
import { RulebookModule } from '../rulebook/index.js';
import { TeamModule } from '../team/index.js';
import { MembersController } from './members.controller.js';
import { Members } from './members.js';
import { SegmentStore } from './segment-store.js';
import { SegmentsController } from './segments.controller.js';
import { Segments } from './segments.js';

@Module({
  imports: [TeamModule, ImportsModule, ListsModule, RulebookModule],
  controllers: [SegmentsController, MembersController],
  providers: [Segments, Members, SegmentStore],
  exports: [Segments, SegmentStore],
})
export class SegmentsModule {}
