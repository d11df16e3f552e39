import { BulkInsert, type Cells } from '../../../infra/warehouse/bulk-insert.js';
import type { Session } from '../../../infra/warehouse/session.js';
import type { Arrival, ExposureRow } from '../rows.js';

const shared = {
  environment_id: 'integer',
  key_kind: 'text',
  time: 'time',
  user: 'id',
  anonymous: 'id',
  properties: 'text',
  context: 'text',
} as const;

export const eventsTable = new BulkInsert(
  'events',
  {
    ...shared,
    message_id: 'text',
    message_key: 'integer',
    type: 'text',
    event: 'text',
    original_time: 'time',
    received_at: 'time',
    extra: 'text',
  },
  {
    placeholder:
      'coalesce(if(user_key IS NULL, user_id, NULL), if(anonymous_key IS NULL, anonymous_id, NULL))',
  },
);

export const exposuresTable = new BulkInsert('exposures', {
  ...shared,
  experiment: 'text',
  run: 'integer',
  allocation: 'integer',
  variant: 'text',
  unit: 'id',
  bot: 'integer',
});

export function sharedCells({ sender, rows }: Arrival): Cells<keyof typeof shared> {
  return {
    environment_id: sender.environmentId,
    key_kind: sender.kind,
    time: rows.map((row) => row.time),
    user: rows.map((row) => row.userId),
    anonymous: rows.map((row) => row.anonymousId),
    properties: rows.map((row) => row.properties),
    context: rows.map((row) => row.context),
  };
}

export function insertExposures(
  session: Session,
  rows: readonly ExposureRow[],
  first: number,
): Promise<void> {
  const block = exposuresTable.encode(rows.length, {
    environment_id: rows.map((row) => row.environmentId),
    key_kind: rows.map((row) => row.kind),
    time: rows.map((row) => row.time),
    experiment: rows.map((row) => row.experiment),
    run: rows.map((row) => row.run),
    allocation: rows.map((row) => row.allocation),
    variant: rows.map((row) => row.variant),
    // A decision takes any text as an id.
    unit: rows.map((row) => row.unit.replaceAll('\0', '\uFFFD')),
    bot: rows.map((row) => (row.bot ? 1 : 0)),
    properties: rows.map((row) => row.properties),
    user: null,
    anonymous: null,
    context: null,
  });
  return exposuresTable.run(
    session,
    [block],
    rows.map((_, index) => first + index),
  );
}
