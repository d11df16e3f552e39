export { EventsModule } from './events.module.js';
export { ExposureLog } from './exposures/exposure-log.js';
export { Sequencer } from './storage/sequencer.js';
export { EXPOSURE_EVENT } from './tracking/experiment-viewed.js';
export { Ingest, type Receipt } from './tracking/ingest.js';
export type { EventRow } from './rows.js';
