import { Module } from '@nestjs/common';
import { ListsModule } from '../lists/index.js';
import { RulebookModule } from '../rulebook/index.js';
import { TeamModule } from '../team/index.js';
import { SegmentStore } from './segment-store.js';
import { SegmentsController } from './segments.controller.js';
import { Segments } from './segments.js';

@Module({
  imports: [TeamModule, ListsModule, RulebookModule],
  controllers: [SegmentsController],
  providers: [Segments, SegmentStore],
  exports: [Segments, SegmentStore],
})
export class SegmentsModule {}
