export { Assignments } from './assignments.js';
export { AssignmentsModule } from './assignments.module.js';
