export { SegmentEntity } from './segment.entity.js';
export { SegmentStore } from './segment-store.js';
export { Segments } from './segments.js';
export { SegmentsModule } from './segments.module.js';
