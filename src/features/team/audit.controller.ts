import { Controller, Get, Query } from '@nestjs/common';
import { z } from 'zod';
import { Returns } from '../../infra/http/returns.js';
import { AuditLog } from './audit-log.js';
import { Needs } from './route-decorators.js';
import type { AuditEntry } from './team.entities.js';
import { auditEntrySchema, type AuditQuery, auditQuerySchema } from './team.schemas.js';

@Controller('audit')
export class AuditController {
  constructor(private readonly log: AuditLog) {}

  @Get()
  @Needs('administer')
  @Returns('The newest 100 changes', z.array(auditEntrySchema))
  list(@Query({ schema: auditQuerySchema }) query: AuditQuery): Promise<AuditEntry[]> {
    return this.log.page(query);
  }
}
