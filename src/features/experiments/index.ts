export { type Cause, ExperimentStore, type StoredExperiment } from './experiment-store.js';
export { ExperimentEntity } from './experiment.entity.js';
export { checkPlanIsAhead, Experiments } from './experiments.js';
export { ExperimentsModule } from './experiments.module.js';
export { randomSalt } from './salt.js';
export { RAMP_CHANGED } from './topics.js';
