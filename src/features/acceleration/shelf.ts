import { Injectable, Logger } from '@nestjs/common';
import type { Table } from '../../core/query/relation.js';
import { rowsUpTo } from '../../core/rollup/extent.js';
import { Datasets } from '../datasets/index.js';
import { Extents } from './extents.js';
import { type Kept, keptIn } from './kept.js';
import { RollupFile } from './rollup-file.js';

const RESPITE_MS = 6 * 3_600_000;

/** The roll-ups that there are. A table outlives its roll-up for as long as anything that began before reads it. */
@Injectable()
export class Shelf {
  private readonly logger = new Logger(Shelf.name);
  private readonly kept = new Map<string, Kept>();
  private readonly holders = new Map<string, number>();
  private readonly givenUpAt = new Map<string, number>();
  private loading: Promise<void> | undefined;

  constructor(
    private readonly file: RollupFile,
    private readonly datasets: Datasets,
    private readonly extents: Extents,
  ) {}

  all(environmentId?: number): Kept[] {
    return [...this.kept.values()].filter(
      (one) => (environmentId ?? one.environmentId) === one.environmentId,
    );
  }

  get(id: string): Kept | undefined {
    return this.kept.get(id);
  }

  load(): Promise<void> {
    return (this.loading ??= this.read().catch((error: unknown) => {
      this.loading = undefined;
      throw error;
    }));
  }

  add(kept: Kept): void {
    this.kept.set(kept.id, kept);
  }

  /** Does nothing if the roll-up has been removed meanwhile. Its new table must be held until then. */
  replace(former: Kept, kept: Kept): void {
    if (this.kept.get(kept.id)?.table === former.table) this.add(kept);
  }

  remove(id: string): Promise<void> {
    const kept = this.kept.get(id);
    this.kept.delete(id);
    return kept ? this.dropIfIdle(kept.table) : Promise.resolve();
  }

  /** Removes one that failed or outgrew the budget, which is then not tried again for a while. */
  giveUp(id: string): Promise<void> {
    this.givenUpAt.set(id, Date.now());
    return this.remove(id);
  }

  isGivenUp(id: string): boolean {
    return Date.now() - (this.givenUpAt.get(id) ?? 0) < RESPITE_MS;
  }

  /** Keeps these tables while `work` runs. Afterwards, one that belongs to no roll-up is dropped. */
  async holding<Result>(tables: readonly Table[], work: () => Promise<Result>): Promise<Result> {
    for (const { name } of tables) this.holders.set(name, (this.holders.get(name) ?? 0) + 1);
    try {
      return await work();
    } finally {
      for (const table of tables) {
        const others = this.holders.get(table.name)! - 1;
        if (others > 0) this.holders.set(table.name, others);
        else this.holders.delete(table.name);
        void this.dropIfIdle(table);
      }
    }
  }

  /** One that is left behind is dropped at the next start. */
  private async dropIfIdle(table: Table): Promise<void> {
    if (this.holders.has(table.name) || this.all().some((kept) => kept.table.name === table.name)) return;
    await this.file.drop(table).catch((error: unknown) => {
      if (!this.file.isClosing) this.logger.error(error);
    });
  }

  private async read(): Promise<void> {
    for (const { table, record } of await this.file.list()) {
      const kept = record === null ? undefined : keptIn(record);
      if (kept && !this.kept.has(kept.id) && (await this.agreesWithStore(kept))) this.add(kept);
      else await this.dropIfIdle(table);
    }
  }

  /** It does not once its environment is removed, or an older copy of the events is put back. */
  private async agreesWithStore({ origin, position, covered }: Kept): Promise<boolean> {
    const extent = await this.extents.refresh(origin);
    if (extent.position <= position) return extent.position === position && extent.rows === covered;
    return (await this.datasets.ask(rowsUpTo(origin, position))) === covered;
  }
}
