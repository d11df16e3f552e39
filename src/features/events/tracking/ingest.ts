import { Inject, Injectable } from '@nestjs/common';
import { Refusal } from '../../../core/refusal.js';
import type { KeyGrant } from '../../team/index.js';
import { RejectionLog } from '../live/rejection-log.js';
import type { EventRow, EventStore } from '../rows.js';
import { Sequencer } from '../storage/sequencer.js';
import { Rejection } from './fields.js';
import { limits } from './limits.js';
import { type Envelope, readMessage } from './message.js';

export interface Receipt {
  /** Items that are now stored, `duplicates` included. */
  accepted: number;
  /** Accepted items that had been stored already. */
  duplicates: number;
  rejected: { index: number; reason: string }[];
}

function batchTooLarge(limit: string): Refusal {
  return new Refusal('too-large', 'batch-too-large', `A batch holds at most ${limit}. Send smaller batches.`);
}

function readItems(
  items: readonly unknown[],
  read: (item: unknown) => EventRow,
): { rows: EventRow[]; rejected: Receipt['rejected'] } {
  if (items.length > limits.itemsPerBatch) throw batchTooLarge(`${limits.itemsPerBatch} items`);
  const rows: EventRow[] = [];
  const rejected: Receipt['rejected'] = [];
  let characters = 0;
  items.forEach((item, index) => {
    try {
      const row = read(item);
      rows.push(row);
      characters += row.size;
    } catch (error) {
      if (!(error instanceof Rejection)) throw error;
      rejected.push({ index, reason: error.message });
    }
    if (characters > limits.batchCharacters) {
      throw batchTooLarge(`${limits.batchCharacters} characters, counting its context once for each item`);
    }
  });
  return { rows, rejected };
}

async function receipt(
  accepted: number,
  duplicates: Promise<number> | 0,
  rejected: Receipt['rejected'],
): Promise<Receipt> {
  return { accepted, duplicates: await duplicates, rejected };
}

@Injectable()
export class Ingest {
  constructor(
    @Inject(Sequencer) private readonly store: EventStore,
    private readonly rejections: RejectionLog,
  ) {}

  /**
   * Stores the valid Segment messages among `items` and resolves once they are on disk. Nothing here or in the
   * route awaits the commit with the items in scope: keeping them alive that long doubles the garbage collector's work.
   */
  async accept(
    sender: KeyGrant,
    items: readonly unknown[],
    envelope: Envelope = {},
    receivedAt = Date.now(),
  ): Promise<Receipt> {
    const { rows, rejected } = readItems(items, (item) =>
      readMessage(item, envelope, sender.kind, receivedAt),
    );
    if (rejected.length > 0) {
      this.rejections.add(
        sender,
        rejected.map(({ index, reason }) => ({ reason, item: items[index] })),
      );
    }
    return receipt(
      rows.length,
      rows.length > 0 ? this.store.append({ sender, receivedAt, rows }) : 0,
      rejected,
    );
  }
}
