import { Injectable, Logger } from '@nestjs/common';
import type { Relation } from '../../core/query/relation.js';
import type { Extent } from '../../core/rollup/extent.js';
import { originKey } from '../../core/rollup/rollup.js';
import { arrivalsOf, foldOfStage, stagedColumns } from '../../core/rollup/stage.js';
import { Compactor } from './compactor.js';
import { Extents } from './extents.js';
import type { Kept } from './kept.js';
import { append, register, rewind, RollupFile } from './rollup-file.js';
import { Shelf } from './shelf.js';

/** The positions in one fold. It bounds the memory, and the time for which a reader's turn is held. */
const BATCH = 1e6;
const MOST_FAILURES = 3;

function groupsOf(rollups: readonly Kept[], keyOf: (kept: Kept) => unknown): Kept[][] {
  return [...new Set(rollups.map(keyOf))].map((key) => rollups.filter((kept) => keyOf(kept) === key));
}

/** Builds roll-ups and keeps them up, both by folding in arrivals a batch at a time. One round runs at a time. */
@Injectable()
export class Folder {
  private readonly logger = new Logger(Folder.name);
  private readonly failures = new Map<string, number>();

  constructor(
    private readonly file: RollupFile,
    private readonly shelf: Shelf,
    private readonly extents: Extents,
    private readonly compactor: Compactor,
  ) {}

  /** Ends once all are built. Those that are take turns with the others, whenever `least` rows have arrived. */
  async catchUp(least: number): Promise<void> {
    do {
      for (const rollups of groupsOf(this.shelf.all(), ({ origin }) => originKey(origin)))
        await this.round(rollups, least);
    } while (this.shelf.all().some((kept) => this.isFarBehind(kept)));
  }

  private isFarBehind({ ready, origin, covered }: Kept): boolean {
    return !ready || this.extents.of(origin).rows - covered > BATCH;
  }

  private async round(rollups: readonly Kept[], least: number): Promise<void> {
    const extent = await this.extents.refresh(rollups[0]!.origin);
    // All that are built go together, so that they come to share a position and with it each reading of the JSON.
    const isDue = rollups.some(({ ready, covered }) => ready && extent.rows - covered >= least);
    const due = rollups.filter(({ ready }) => !ready || isDue);
    const behind = due.filter(({ position }) => position < extent.position);
    for (const group of groupsOf(behind, ({ position }) => position))
      await this.attempt(group, () => this.fold(group, extent));
    for (const { id } of due) {
      const kept = this.shelf.get(id);
      if (kept && kept.position >= extent.position) await this.attempt([kept], () => this.settle(kept));
    }
  }

  private fold(group: readonly Kept[], extent: Extent): Promise<void> {
    const { origin, position: after } = group[0]!;
    const through = Math.min(extent.position, Math.max(after, extent.first - 1) + BATCH);
    const staged = stagedColumns(group);
    const siblings = this.shelf.all().filter((kept) => originKey(kept.origin) === originKey(origin));
    const arrivals = arrivalsOf(origin, [after, through], staged, siblings);
    const tables = siblings.map(({ table }) => table);
    return this.shelf.holding(tables, () =>
      this.file.staging(arrivals, async (stage, count) => {
        for (const former of group.filter(({ table }) => tables.includes(table))) {
          const moved = { ...former, position: through, covered: former.covered + count };
          await this.attempt([former], () => this.add(former, moved, foldOfStage(former, staged, stage)!));
        }
      }),
    );
  }

  /** The rows and the position that they reach commit together. */
  private async add(former: Kept, moved: Kept, batch: Relation): Promise<void> {
    const kept = await this.file.work((session) =>
      session.transaction(async () => {
        await rewind(session, former);
        const rows = former.rows + (await append(session, moved, batch, former.position === 0));
        const grown = { ...moved, rows, bytes: Math.round((former.bytes * rows) / Math.max(1, former.rows)) };
        await register(session, grown);
        return grown;
      }),
    );
    this.shelf.replace(former, kept);
  }

  private async settle(former: Kept): Promise<void> {
    await this.compactor.compactIfGrown(former);
    const kept = this.shelf.get(former.id);
    if (kept && (!kept.ready || kept.table !== former.table)) await this.measure({ ...kept, ready: true });
    this.failures.delete(former.id);
  }

  /** Also writes down its account. */
  measure(former: Kept): Promise<void> {
    return this.shelf.holding([former.table], async () => {
      const kept = { ...former, bytes: await this.file.bytesOf(former.table) };
      await this.file.work((session) => session.transaction(() => register(session, kept)));
      this.shelf.replace(former, kept);
    });
  }

  /** Charges the time to the roll-ups. A failure leaves them as they were, and only costs queries time. */
  private async attempt(group: readonly Kept[], work: () => Promise<void>): Promise<void> {
    const spent = (): number => group.reduce((sum, { account }) => sum + account.upkeepMs, 0);
    const [startedAt, spentBefore] = [performance.now(), spent()];
    try {
      await work();
    } catch (error) {
      if (this.file.isClosing) throw error;
      for (const { id, kind, shape } of group) {
        this.logger.error(`The roll-up "${kind.describe(shape)}" could not be kept up. ${String(error)}`);
        const failures = (this.failures.get(id) ?? 0) + 1;
        this.failures.set(id, failures % MOST_FAILURES);
        if (failures === MOST_FAILURES) await this.shelf.giveUp(id);
      }
    }
    const uncharged = performance.now() - startedAt - (spent() - spentBefore);
    for (const { account } of group) account.upkeepMs += uncharged / group.length;
  }
}
