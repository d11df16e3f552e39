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
  /** Items that were stored, but whose traits were not taken. */
  warnings?: Receipt['rejected'];
}

/** Takes a request's `identify` and `group` messages, retries included. Resolves to why it passed over any, by position. */
export type TraitsListener = (
  environmentId: number,
  rows: readonly EventRow[],
  receivedAt: number,
) => Promise<[position: number, reason: string][]>;

/** Takes a request's exposures, retries included. The request is acknowledged after it. */
export type ExposureListener = (sender: KeyGrant, rows: readonly EventRow[]) => Promise<unknown>;

interface Described {
  index: number;
  item: unknown;
  row: EventRow;
}

function batchTooLarge(limit: string): Refusal {
  return new Refusal('too-large', 'batch-too-large', `A batch holds at most ${limit}. Send smaller batches.`);
}

function readItems(
  items: readonly unknown[],
  read: (item: unknown, index: number) => EventRow,
): { rows: EventRow[]; rejected: Receipt['rejected'] } {
  if (items.length > limits.itemsPerBatch) throw batchTooLarge(`${limits.itemsPerBatch} items`);
  const rows: EventRow[] = [];
  const rejected: Receipt['rejected'] = [];
  let characters = 0;
  items.forEach((item, index) => {
    try {
      const row = read(item, index);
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

async function both<Value>(wanted: Promise<Value>, other: Promise<unknown> | undefined): Promise<Value> {
  return (await Promise.all([wanted, other]))[0];
}

@Injectable()
export class Ingest {
  private listener: TraitsListener | undefined;
  private exposureListener: ExposureListener | undefined;

  constructor(
    @Inject(Sequencer) private readonly store: EventStore,
    private readonly rejections: RejectionLog,
  ) {}

  /** The listener hears only what a server key sent, and the request is acknowledged after it. */
  listenToTraits(listener: TraitsListener): void {
    this.listener = listener;
  }

  listenToExposures(listener: ExposureListener): void {
    this.exposureListener = listener;
  }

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
    const described: Described[] = [];
    const { rows, rejected } = readItems(items, (item, index) => {
      const row = readMessage(item, envelope, sender.kind, receivedAt);
      if ((row.type === 'identify' || row.type === 'group') && sender.kind === 'server') {
        described.push({ index, item, row });
      }
      return row;
    });
    if (rejected.length > 0) {
      this.rejections.add(
        sender,
        rejected.map(({ index, reason }) => ({ reason, item: items[index] })),
      );
    }
    const stored = receipt(
      rows.length,
      rows.length > 0 ? this.append(sender, receivedAt, rows) : 0,
      rejected,
    );
    return described.length > 0 ? this.withTraits(stored, sender, described, receivedAt) : stored;
  }

  private append(sender: KeyGrant, receivedAt: number, rows: readonly EventRow[]): Promise<number> {
    const exposures = rows.filter(({ assignment }) => assignment !== null);
    const duplicates = this.store.append({ sender, receivedAt, rows });
    return exposures.length > 0 ? both(duplicates, this.exposureListener?.(sender, exposures)) : duplicates;
  }

  private async withTraits(
    storing: Promise<Receipt>,
    sender: KeyGrant,
    described: readonly Described[],
    receivedAt: number,
  ): Promise<Receipt> {
    const rows = described.map(({ row }) => row);
    const [stored, passedOver] = await Promise.all([
      storing,
      this.listener?.(sender.environmentId, rows, receivedAt),
    ]);
    if (!passedOver?.length) return stored;
    const warnings = passedOver.map(([position, reason]) => ({ ...described[position]!, reason }));
    this.rejections.add(sender, warnings);
    return { ...stored, warnings: warnings.map(({ index, reason }) => ({ index, reason })) };
  }
}
