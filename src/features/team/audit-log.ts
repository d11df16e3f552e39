import { Injectable } from '@nestjs/common';
import { DataSource, LessThan } from 'typeorm';
import { AuditEntity, type AuditEntry } from './team.entities.js';
import type { AuditQuery } from './team.schemas.js';

@Injectable()
export class AuditLog {
  constructor(private readonly database: DataSource) {}

  page({ project, before }: AuditQuery): Promise<AuditEntry[]> {
    return this.database.manager.find(AuditEntity, {
      where: { ...(project && { project }), ...(before && { id: LessThan(before) }) },
      order: { id: 'DESC' },
      take: 100,
    });
  }
}
