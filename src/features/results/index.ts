export { FinalLookEntity } from './final-look.entity.js';
export { ResultsModule } from './results.module.js';
export type { Result } from './results.schemas.js';
