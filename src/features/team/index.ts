export { type Actor, systemActor } from './access.js';
export { Accounts } from './accounts.js';
export { type Change, Changes } from './changes.js';
export { type KeyGrant, KeyRing, requireServerKey } from './key-ring.js';
export { environmentOf, Projects } from './projects.js';
export {
  CurrentActor,
  ENVIRONMENT_PATH,
  type GuardedRequest,
  InEnvironment,
  InProject,
  Needs,
  Open,
  PROJECT_PATH,
} from './route-decorators.js';
export { bearerToken, hashSecret, newSecret } from './secrets.js';
export { type Environment, type KeyKind, type Project, teamEntities } from './team.entities.js';
export { TeamModule } from './team.module.js';
export type { KeyView } from './team.schemas.js';
export { ENVIRONMENT_REMOVED } from './topics.js';
