export { checkCoverage } from './check.js';
export { type Finding, findingSchema } from './finding.js';
