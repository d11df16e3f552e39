export { Datasets } from './datasets.js';
export { DatasetsModule } from './datasets.module.js';
export { eventsOf, exposuresOf } from './event-datasets.js';
export { attributeNamesOf } from './attribute-names.js';
