export { Catalog } from './catalog.js';
export { CatalogModule } from './catalog.module.js';
export { DatasetEntity } from './definitions/dataset.entity.js';
export type { Source, StoredDataset, Use } from './source.js';
export { Definitions } from './definitions/definitions.js';
export { Tables } from './tables/tables.js';
