export { FinalLookEntity } from './final-look.entity.js';
export { ResultsModule } from './results.module.js';
export { type Result, resultSchema, type Work, workSchema } from './results.schemas.js';
export { runningReport } from './plan.js';
export { plannedLook } from './progress.js';
export { Results } from './results.js';
export { ShipmentEntity } from './shipment.entity.js';
export { type RunStudy, Studies } from './studies.js';
export { UnitStates } from './unit-states.js';
