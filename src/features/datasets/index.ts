export { Datasets, signatureOf } from './datasets.js';
export { type Amend, type Derive, type DerivedTable, DerivedTables, type Watcher } from './derived-tables.js';
export { DatasetsModule } from './datasets.module.js';
export { eventsOf, exposuresOf } from './event-datasets.js';
export { attributeNamesOf } from './attribute-names.js';
export { upTo, Watermarks } from './watermarks.js';
