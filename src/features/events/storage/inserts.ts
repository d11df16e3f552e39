import { BulkInsert, type Cell } from '../../../infra/warehouse/bulk-insert.js';
import type { Session } from '../../../infra/warehouse/session.js';
import type { EventRow, ExposureRow } from '../rows.js';

const shared = {
  position: 'integer',
  environment_id: 'integer',
  key_kind: 'text',
  time: 'time',
  user: 'id',
  anonymous: 'id',
  properties: 'text',
  context: 'text',
} as const;

const events = new BulkInsert('events', {
  ...shared,
  message_id: 'text',
  message_key: 'integer',
  type: 'text',
  event: 'text',
  original_time: 'time',
  received_at: 'time',
  extra: 'text',
});

const exposures = new BulkInsert('exposures', {
  ...shared,
  experiment: 'text',
  run: 'integer',
  allocation: 'integer',
  variant: 'text',
  unit: 'id',
});

function sharedCells(rows: readonly EventRow[], positions: number[]): Record<keyof typeof shared, Cell[]> {
  return {
    position: positions,
    environment_id: rows.map((row) => row.sender.environmentId),
    key_kind: rows.map((row) => row.sender.kind),
    time: rows.map((row) => row.time),
    user: rows.map((row) => row.userId),
    anonymous: rows.map((row) => row.anonymousId),
    properties: rows.map((row) => row.properties),
    context: rows.map((row) => row.context),
  };
}

export async function insertEvents(
  session: Session,
  rows: readonly EventRow[],
  first: number,
): Promise<void> {
  const positions = rows.map((_, index) => first + index);
  await events.run(session, {
    ...sharedCells(rows, positions),
    message_id: rows.map((row) => row.messageId),
    message_key: rows.map((row) => row.messageKey),
    type: rows.map((row) => row.type),
    event: rows.map((row) => row.event),
    original_time: rows.map((row) => row.originalTime),
    received_at: rows.map((row) => row.receivedAt),
    extra: rows.map((row) => row.extra),
  });

  const viewed = rows.filter((row) => row.assignment);
  const assignments = viewed.map((row) => row.assignment!);
  await exposures.run(session, {
    ...sharedCells(
      viewed,
      positions.filter((_, index) => rows[index]!.assignment),
    ),
    experiment: assignments.map((assignment) => assignment.experiment),
    run: assignments.map((assignment) => assignment.run),
    allocation: assignments.map((assignment) => assignment.allocation),
    variant: assignments.map((assignment) => assignment.variant),
    unit: assignments.map((assignment) => assignment.unit),
  });
}

export function insertExposures(
  session: Session,
  rows: readonly ExposureRow[],
  first: number,
): Promise<void> {
  return exposures.run(session, {
    position: rows.map((_, index) => first + index),
    environment_id: rows.map((row) => row.environmentId),
    key_kind: rows.map((row) => row.kind),
    time: rows.map((row) => row.time),
    experiment: rows.map((row) => row.experiment),
    run: rows.map((row) => row.run),
    allocation: rows.map((row) => row.allocation),
    variant: rows.map((row) => row.variant),
    // A decision takes any text as an id.
    unit: rows.map((row) => row.unit.replaceAll('\0', '\uFFFD')),
    user: [],
    anonymous: [],
    properties: [],
    context: [],
  });
}
