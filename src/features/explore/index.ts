export { ExploreModule } from './explore.module.js';
export { Queries } from './queries.js';
export {
  type Answer,
  answerSchema,
  type Explanation,
  MOST_ROWS,
  type RunningQuery,
  type Values,
  valuesSchema,
} from './queries.schemas.js';
export type { Scope } from './scope.js';
export { LISTED } from './values.js';
