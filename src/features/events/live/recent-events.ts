import { Injectable } from '@nestjs/common';
import { Warehouse } from '../../../infra/warehouse/warehouse.js';
import type { AcceptedEvent, RecentEvents } from './live.schemas.js';
import { RECENT, RejectionLog } from './rejection-log.js';

const iso = (column: string): string => `strftime(${column}, '%Y-%m-%dT%H:%M:%S.%gZ')`;

const NEWEST = `
  SELECT json_object(
    'position', position, 'receivedAt', ${iso('received_at')}, 'time', ${iso('time')},
    'originalTime', ${iso('original_time')}, 'keyKind', key_kind, 'type', type, 'event', event,
    'messageId', message_id, 'userId', user_id, 'anonymousId', anonymous_id,
    'properties', properties, 'context', context, 'extra', extra
  ) AS json
  FROM (FROM events WHERE environment_id = $1 ORDER BY position DESC LIMIT ${RECENT})
  ORDER BY position DESC`;

const PLACEHOLDERS = `
  SELECT placeholder AS id, count(*)::INTEGER AS count, ${iso('max(received_at)')} AS "lastSeenAt"
  FROM events WHERE environment_id = $1 AND placeholder IS NOT NULL AND received_at > $2::TIMESTAMP
  GROUP BY id ORDER BY count DESC, id`;

const DAY_MS = 86_400_000;

@Injectable()
export class RecentEventsReader {
  constructor(
    private readonly warehouse: Warehouse,
    private readonly rejections: RejectionLog,
  ) {}

  async read(environmentId: number): Promise<RecentEvents> {
    const rows = await this.warehouse.read<{ json: string }>(NEWEST, [environmentId]);
    return {
      accepted: rows.map(({ json }) => JSON.parse(json) as AcceptedEvent),
      rejected: this.rejections.recent(environmentId),
      placeholders: await this.warehouse.read(PLACEHOLDERS, [
        environmentId,
        new Date(Date.now() - DAY_MS).toISOString(),
      ]),
    };
  }
}
