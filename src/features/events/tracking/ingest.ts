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

@Injectable()
export class Ingest {
  constructor(
    @Inject(Sequencer) private readonly store: EventStore,
    private readonly rejections: RejectionLog,
  ) {}

  /** Stores the valid Segment messages among `items` and resolves once they are on disk. */
  async accept(
    sender: KeyGrant,
    items: readonly unknown[],
    envelope: Envelope = {},
    receivedAt = Date.now(),
  ): Promise<Receipt> {
    if (items.length > limits.itemsPerBatch) throw batchTooLarge(`${limits.itemsPerBatch} items`);
    const rows: EventRow[] = [];
    const rejected: Receipt['rejected'] = [];
    let characters = 0;
    for (const [index, item] of items.entries()) {
      try {
        const row = readMessage(item, envelope, sender, receivedAt);
        rows.push(row);
        characters += row.size;
      } catch (error) {
        if (!(error instanceof Rejection)) throw error;
        rejected.push({ index, reason: error.message });
      }
      if (characters > limits.batchCharacters) {
        throw batchTooLarge(`${limits.batchCharacters} characters, counting its context once for each item`);
      }
    }

    const duplicates = rows.length > 0 ? await this.store.append(rows) : 0;
    if (rejected.length > 0) {
      this.rejections.add(
        sender,
        rejected.map(({ index, reason }) => ({ reason, item: items[index] })),
      );
    }
    return { accepted: rows.length, duplicates, rejected };
  }
}
