import { splitTexts } from '../../../infra/warehouse/bulk-insert.js';
import type { Session } from '../../../infra/warehouse/session.js';
import type { Arrival } from '../rows.js';
import { messageKey } from './message-key.js';
import { eventsTable, exposuresTable, sharedCells } from './tables.js';

/** Stands for an event without a message id, which is never a duplicate. */
export const NO_KEY = -1;

const ROW_OVERHEAD = 128;

function encodeExposures(arrival: Arrival): ReturnType<typeof exposuresTable.encode> {
  const assignments = arrival.rows.map((row) => row.assignment!);
  return exposuresTable.encode(assignments.length, {
    ...sharedCells(arrival),
    experiment: assignments.map((assignment) => assignment.experiment),
    run: assignments.map((assignment) => assignment.run),
    allocation: assignments.map((assignment) => assignment.allocation),
    variant: assignments.map((assignment) => assignment.variant),
    unit: assignments.map((assignment) => assignment.unit),
    bot: assignments.map((assignment) => Number(assignment.bot)),
  });
}

/** One request's events in the form in which they wait for their commit. There is at least one. */
export class Batch {
  readonly environmentId: number;
  readonly keys: number[];
  /** Roughly its bytes of memory. */
  readonly weight: number;
  /** The indexes of the events to leave out. */
  readonly duplicates = new Set<number>();
  private readonly events: ReturnType<typeof eventsTable.encode>;
  private readonly exposures: ReturnType<typeof exposuresTable.encode>[];
  private readonly exposureIndexes: number[] = [];

  constructor(arrival: Arrival) {
    const { sender, receivedAt, rows } = arrival;
    this.environmentId = sender.environmentId;
    this.keys = rows.map(({ messageId }) =>
      messageId === null ? NO_KEY : messageKey(sender.environmentId, messageId),
    );
    this.weight = rows.reduce((sum, row) => sum + row.size + ROW_OVERHEAD, 0);
    this.events = eventsTable.encode(rows.length, {
      message_id: rows.map((row) => row.messageId),
      message_key: this.keys.map((key) => (key === NO_KEY ? null : key)),
      type: rows.map((row) => row.type),
      event: rows.map((row) => row.event),
      original_time: rows.map((row) => row.originalTime),
      received_at: receivedAt,
      extra: rows.map((row) => row.extra),
      ...sharedCells(arrival),
    });
    rows.forEach((row, index) => row.assignment && this.exposureIndexes.push(index));
    const viewed = this.exposureIndexes.map((index) => rows[index]!);
    this.exposures = viewed.length > 0 ? [encodeExposures({ ...arrival, rows: viewed })] : [];
  }

  /** Numbers the events from `first`, with a gap for each duplicate. */
  static async insert(session: Session, batches: readonly Batch[], first: number): Promise<void> {
    const eventPositions: (number | null)[] = [];
    const exposurePositions: (number | null)[] = [];
    for (const { keys, duplicates, exposureIndexes } of batches) {
      const start = eventPositions.length;
      for (let index = 0; index < keys.length; index++) {
        eventPositions.push(duplicates.has(index) ? null : first + start + index);
      }
      for (const index of exposureIndexes) exposurePositions.push(eventPositions[start + index] ?? null);
    }
    await eventsTable.run(
      session,
      batches.map((batch) => batch.events),
      eventPositions,
    );
    await exposuresTable.run(
      session,
      batches.flatMap((batch) => batch.exposures),
      exposurePositions,
    );
  }

  messageIds(): string[] {
    return splitTexts(this.events.message_id);
  }
}
