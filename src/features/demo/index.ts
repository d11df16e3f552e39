export { DemoModule } from './demo.module.js';
export { SeedingEntity } from './seeding.entity.js';
