export { DecisionStore } from './decision-store.js';
export { decisionEntities } from './decisions.entities.js';
export { Decisions } from './decisions.js';
export { DecisionsModule } from './decisions.module.js';
export type {
  DecisionView,
  DraftView,
  ListedDecision,
  ListedVersion,
  VersionView,
} from './decisions.schemas.js';
export { numberParameter } from './decisions.schemas.js';
export { History } from './history.js';
export { Publisher } from './publisher.js';
export { Workbench } from './workbench.js';
export { type Check, type Converted, type Csv, type Proposal, proposalSchema } from './workbench.schemas.js';
