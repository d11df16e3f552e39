export { AccelerationModule } from './acceleration.module.js';
export { Accelerator, type Routed } from './accelerator.js';
