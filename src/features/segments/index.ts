export { SegmentEntity } from './segment.entity.js';
export { SEGMENT_QUERY_CHANGED, SegmentStore } from './segment-store.js';
export { Segments } from './segments.js';
export { SegmentsModule } from './segments.module.js';
