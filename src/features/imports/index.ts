export { Imports, type Task } from './imports.js';
export { ImportsModule } from './imports.module.js';
export {
  type ImportView,
  type Outcome,
  typedUploadQuerySchema,
  type UploadQuery,
  uploadQuerySchema,
} from './imports.schemas.js';
export { StartsImport } from './upload.js';
