export { AudiencesModule } from './audiences.module.js';
