import { join } from 'node:path';
import { Injectable, Logger } from '@nestjs/common';
import type { Exposure } from '#evaluator';
import { Turnstile } from '../../../infra/warehouse/turnstile.js';
import { Warehouse } from '../../../infra/warehouse/warehouse.js';
import type { KeyKind } from '../../team/index.js';
import { isBot } from '../bots.js';
import type { ExposureRow } from '../rows.js';
import { Sequencer } from '../storage/sequencer.js';
import { jsonText } from '../tracking/fields.js';
import { Losses } from './losses.js';
import { SpillFolder } from './spill-folder.js';

const FLUSH_AFTER_MS = 500;
/** Roughly the bytes of memory that waiting exposures may take. */
const CAPACITY = 64 * 2 ** 20;
const ROW_OVERHEAD = 128;

/** Takes exposures from decisions without making them wait, and stores them in batches. */
@Injectable()
export class ExposureLog {
  private readonly logger = new Logger(ExposureLog.name);
  private readonly flushes = new Turnstile(1);
  private readonly spill: SpillFolder;
  private readonly losses: Losses;
  private buffer: ExposureRow[] = [];
  private load = 0;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    warehouse: Warehouse,
    private readonly sequencer: Sequencer,
  ) {
    this.spill = new SpillFolder(join(warehouse.folder, 'pending-exposures'));
    this.losses = new Losses(warehouse);
  }

  add(environmentId: number, kind: KeyKind, exposure: Exposure, userAgent: unknown): void {
    const { experiment, run, allocation, variant, unit, attributes } = exposure;
    this.hold({
      environmentId,
      kind,
      time: Date.now(),
      experiment,
      run,
      allocation,
      variant,
      unit,
      bot: isBot(userAgent),
      properties: jsonText(attributes ? { attributes } : null, 'attributes'),
    });
    if (this.timer === undefined) this.flushSoon();
  }

  /** Resolves once every exposure added so far can be read. Throws a 503 while some cannot. */
  flush(): Promise<void> {
    return this.flushes.run(async () => {
      clearTimeout(this.timer);
      this.timer = undefined;
      try {
        await this.storeBuffer();
        await this.spill.drain((rows) => this.sequencer.appendExposures(rows));
        await this.losses.save();
      } catch (error) {
        this.flushSoon();
        throw error;
      }
    });
  }

  /** How many of a run's exposures were dropped because neither the warehouse, the disk nor memory had room. */
  lost(environmentId: number, experiment: string, run: number): Promise<number> {
    return this.losses.count([environmentId, experiment, run]);
  }

  /** A flush that fails is tried again until it succeeds. */
  flushSoon(): void {
    this.timer ??= setTimeout(() => void this.flush().catch(() => {}), FLUSH_AFTER_MS).unref();
  }

  async close(): Promise<void> {
    await this.flush().catch(() => {
      if (this.buffer.length > 0) this.logger.error(`${this.buffer.length} exposures could not be saved.`);
    });
    clearTimeout(this.timer);
  }

  private hold(row: ExposureRow): void {
    if (this.load >= CAPACITY) return this.losses.add(row);
    this.buffer.push(row);
    this.load += row.unit.length + (row.properties?.length ?? 0) + ROW_OVERHEAD;
  }

  private async storeBuffer(): Promise<void> {
    const rows = this.buffer;
    if (rows.length === 0) return;
    this.buffer = [];
    this.load = 0;
    try {
      await this.sequencer.appendExposures(rows);
    } catch (error) {
      await this.spill.add(rows).catch(() => rows.forEach((row) => this.hold(row)));
      throw error;
    }
  }
}
