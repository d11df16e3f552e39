export type { ProfileKey } from './lookups.js';
export { Profiles } from './profiles.js';
export { ProfilesModule } from './profiles.module.js';
export type { Changes as ProfileChanges, Cursor } from './store/journal.js';
export { COMPUTED_CHANGED, ComputedEntity, ComputedStore } from './computed-store.js';
