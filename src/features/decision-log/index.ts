export { AuditTrail } from './audit-trail.js';
export { Auditor } from './auditor.js';
export { DecisionLog } from './decision-log.js';
export { DecisionLogModule } from './decision-log.module.js';
export type { ListedCall, LogView, ReplayedCall } from './decision-log.schemas.js';
export { Recorder } from './recorder.js';
