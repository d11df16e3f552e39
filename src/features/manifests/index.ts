export { AppliedEntity } from './applied.entity.js';
export { ManifestsModule } from './manifests.module.js';
export type { ApplyResult } from './manifests.schemas.js';
