import { Module } from '@nestjs/common';
import { DecisionsModule } from '../decisions/index.js';
import { RulebookModule } from '../rulebook/index.js';
import { AuditTrail } from './audit-trail.js';
import { AuditedCalls } from './audited-calls.js';
import { Backtests } from './backtests.js';
import { DecisionLogController } from './decision-log.controller.js';
import { DecisionLog } from './decision-log.js';
import { LogReader } from './log-reader.js';
import { LogStore } from './log-store.js';
import { Retention } from './retention.js';

@Module({
  imports: [RulebookModule, DecisionsModule],
  controllers: [DecisionLogController],
  providers: [AuditedCalls, AuditTrail, Backtests, DecisionLog, LogReader, LogStore, Retention],
  exports: [AuditTrail, DecisionLog],
})
export class DecisionLogModule {}
