export { BriefEntity } from './brief.entity.js';
export { Shipping } from './shipping.js';
export { SteeringModule } from './steering.module.js';
export type { ListedBrief } from './steering.schemas.js';
