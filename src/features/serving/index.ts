export { Decider } from './decider.js';
export { ServingModule } from './serving.module.js';
