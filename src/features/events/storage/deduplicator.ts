import type { DuckDBDataChunk } from '@duckdb/node-api';
import type { Session } from '../../../infra/warehouse/session.js';
import type { EventRow } from '../rows.js';
import { KeyIndex } from './key-index.js';
import { Spans } from './spans.js';

const WINDOW_MS = 7 * 24 * 3_600_000;
const REMEMBERED = 'message_key IS NOT NULL AND received_at >= epoch_ms($since::BIGINT)';

const windowStart = (): bigint => BigInt(Date.now() - WINDOW_MS);

/**
 * Finds events whose message id their environment received in the last seven days. The index only says where to
 * look, and the stored rows decide, so neither a hash collision nor a failed commit can drop an event.
 */
export class Deduplicator {
  private readonly spans = new Spans();
  private readonly index: KeyIndex;

  private constructor(expected: number) {
    this.index = new KeyIndex(expected, (span) => this.spans.get(span) !== undefined);
  }

  static async load(session: Session): Promise<Deduplicator> {
    const since = windowStart();
    const [stored] = await session.rows<{ count: bigint }>(
      `SELECT count(*) AS count FROM events WHERE ${REMEMBERED}`,
      { since },
    );
    const deduplicator = new Deduplicator(Number(stored!.count));
    await session.scan(
      `SELECT message_key::DOUBLE, position::DOUBLE, epoch_ms(received_at)::DOUBLE FROM events WHERE ${REMEMBERED}`,
      { since },
      (chunk) => deduplicator.remember(chunk),
    );
    return deduplicator;
  }

  /** The rows that are new, which the caller must store from position `first` on. */
  async admit(session: Session, rows: readonly EventRow[], first: number): Promise<readonly EventRow[]> {
    const now = Date.now();
    this.spans.forgetBefore(now - WINDOW_MS);
    const span = this.spans.extend(first, first + rows.length - 1, rows.length, now);

    const suspects = new Set<number>();
    const suspectSpans = new Set<number>();
    for (const { messageKey } of rows) {
      if (messageKey === null) continue;
      const spans = this.index.find(messageKey);
      if (spans === undefined) this.index.add(messageKey, span);
      else suspects.add(messageKey);
      spans?.forEach((id) => suspectSpans.add(id));
    }
    if (suspects.size === 0) return rows;

    const seen = await this.storedIds(session, suspects, suspectSpans);
    return rows.filter(({ sender, messageId, messageKey }) => {
      if (messageKey === null || !suspects.has(messageKey)) return true;
      const id = `${sender.environmentId} ${messageId}`;
      if (seen.has(id)) return false;
      seen.add(id);
      this.index.add(messageKey, span);
      return true;
    });
  }

  private async storedIds(session: Session, keys: Set<number>, spans: Set<number>): Promise<Set<string>> {
    const ids = new Set<string>();
    const values = { keys: [...keys].join(), since: windowStart() };
    for (const { first, last } of this.spans.ranges(spans)) {
      const rows = await session.rows<{ id: string }>(
        `SELECT environment_id || ' ' || message_id AS id FROM events
         WHERE position BETWEEN $first AND $last AND ${REMEMBERED}
           AND message_key IN (SELECT unnest(string_split($keys, ','))::BIGINT)`,
        { ...values, first: BigInt(first), last: BigInt(last) },
      );
      for (const { id } of rows) ids.add(id);
    }
    return ids;
  }

  private remember(chunk: DuckDBDataChunk): void {
    const [keys, positions, times] = chunk.getColumns() as [number[], number[], number[]];
    const span = this.spans.extend(
      Math.min(...positions),
      Math.max(...positions),
      keys.length,
      Math.max(...times),
    );
    for (const key of keys) this.index.add(key, span);
  }
}
