export { Attributes } from './attributes.js';
export type { Edition } from './edition.js';
export type { Reading } from './reading.js';
export { rulebookEntities } from './rulebook.entities.js';
export { Rulebook, type Served } from './rulebook.js';
export { RulebookModule } from './rulebook.module.js';
export { RULEBOOK_CHANGED, RULEBOOK_NARROWED } from './topics.js';
