import type { DuckDBDataChunk } from '@duckdb/node-api';
import type { Session } from '../../../infra/warehouse/session.js';
import { type Batch, NO_KEY } from './batch.js';
import { KeyIndex } from './key-index.js';
import { type Range, Spans } from './spans.js';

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
    this.index = new KeyIndex(expected, (span) => this.spans.has(span));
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

  /** The caller must store the other events within `range`. */
  async markDuplicates(session: Session, batches: readonly Batch[], range: Range): Promise<void> {
    const now = Date.now();
    this.spans.forgetBefore(now - WINDOW_MS);
    const span = this.spans.extend(range, range.last - range.first + 1, now);

    const suspects = new Set<number>();
    const suspectSpans = new Set<number>();
    for (const { keys } of batches) {
      this.index.prefetch(keys);
      for (const key of keys) {
        if (key === NO_KEY) continue;
        const spans = this.index.find(key);
        if (spans === undefined) this.index.add(key, span);
        else suspects.add(key);
        spans?.forEach((id) => suspectSpans.add(id));
      }
    }
    if (suspects.size === 0) return;

    const seen = await this.storedIds(session, suspects, suspectSpans);
    for (const batch of batches) {
      let messageIds: string[] | undefined;
      batch.keys.forEach((key, index) => {
        if (!suspects.has(key)) return;
        const id = `${batch.environmentId} ${(messageIds ??= batch.messageIds())[index]}`;
        if (seen.has(id)) batch.duplicates.add(index);
        else this.index.add(key, span);
        seen.add(id);
      });
    }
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
    const range = { first: Math.min(...positions), last: Math.max(...positions) };
    const span = this.spans.extend(range, keys.length, Math.max(...times));
    this.index.prefetch(keys);
    for (const key of keys) this.index.add(key, span);
  }
}
