import { Refusal } from '../../../core/refusal.js';
import type { EventRow, EventStore } from '../rows.js';

/** Roughly the bytes of memory that waiting events may take. */
const CAPACITY = 64 * 2 ** 20;
const ROW_OVERHEAD = 256;

interface Waiting {
  rows: readonly EventRow[];
  resolve(duplicates: number): void;
  reject(error: unknown): void;
}

/** Requests that arrive during one commit share the next. */
export class GroupCommit implements EventStore {
  private waiting: Waiting[] = [];
  private load = 0;
  private committing = false;

  /** `commit` resolves with the rows that it stored. */
  constructor(private readonly commit: (rows: readonly EventRow[]) => Promise<readonly EventRow[]>) {}

  async append(rows: readonly EventRow[]): Promise<number> {
    const weight = rows.reduce((sum, row) => sum + row.size + ROW_OVERHEAD, 0);
    if (this.load + weight > CAPACITY) {
      throw new Refusal(
        'unavailable',
        'queue-full',
        'Events are arriving faster than they can be stored. Send these again shortly.',
      );
    }
    this.load += weight;
    try {
      return await new Promise<number>((resolve, reject) => {
        this.waiting.push({ rows, resolve, reject });
        if (!this.committing) void this.drain();
      });
    } finally {
      this.load -= weight;
    }
  }

  private async drain(): Promise<void> {
    this.committing = true;
    while (this.waiting.length > 0) {
      const group = this.waiting;
      this.waiting = [];
      try {
        const offered: EventRow[] = [];
        for (const { rows } of group) offered.push(...rows);
        const stored = await this.commit(offered);
        const kept = stored.length < offered.length ? new Set(stored) : undefined;
        for (const request of group)
          request.resolve(kept ? request.rows.filter((row) => !kept.has(row)).length : 0);
      } catch (error) {
        for (const request of group) request.reject(error);
      }
    }
    this.committing = false;
  }
}
