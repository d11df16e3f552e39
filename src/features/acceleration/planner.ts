import { setImmediate } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { isOutdone, NEGLIGIBLE } from '../../core/rollup/candidates.js';
import { choose, type Option } from '../../core/rollup/choose.js';
import { type Demand, demandsOf, type Observation, paceOf } from '../../core/rollup/demand.js';
import { offerOf } from '../../core/rollup/offer.js';
import { columnsOf, foldAfter, originKey, originOf, type Sized } from '../../core/rollup/rollup.js';
import { Settings } from '../../infra/config/settings.js';
import { Extents } from './extents.js';
import { Folder } from './folder.js';
import { idOf, type Kept } from './kept.js';
import { newTable } from './rollup-file.js';
import { Shelf } from './shelf.js';
import { Surveyor } from './surveyor.js';
import { MEMORY_MS, Workload } from './workload.js';

/** Compressed, on average. */
const BYTES_A_VALUE = 3;

type Candidate = Sized & Option & { readonly id: string };

function bytesOf(rollups: readonly { bytes: number }[]): number {
  return rollups.reduce((sum, { bytes }) => sum + bytes, 0);
}

/** Decides which roll-ups an environment has, builds the new ones and drops the rest. */
@Injectable()
export class Planner {
  constructor(
    private readonly settings: Settings,
    private readonly workload: Workload,
    private readonly extents: Extents,
    private readonly surveyor: Surveyor,
    private readonly shelf: Shelf,
    private readonly folder: Folder,
  ) {}

  async plan(environmentId: number, fastMs: number, now = Date.now()): Promise<void> {
    for (const kept of this.shelf.all(environmentId)) if (kept.ready) await this.folder.measure(kept);
    const log = await this.logOf(environmentId, now);
    const existing = this.shelf.all(environmentId);
    const pace = paceOf(log, this.extents.of) ?? existing.at(-1)?.pace ?? 1;
    const demands = demandsOf(log, this.extents.of, { fastMs, pace });
    const options = await this.options(demands, existing);
    const budget = this.settings.rollupBytes - bytesOf(this.shelf.all()) + bytesOf(existing);
    const chosen = choose(options, { demands, budget, instantMs: fastMs / 10 });

    // One that the slow queries say nothing of stays while it is used, since it may be why others are fast.
    for (const { id, account, createdAt, bytes } of existing) {
      const option = options.find((other) => other.id === id)!;
      const isUsed = now - (account.usedAt ?? createdAt) < MEMORY_MS;
      if (isUsed && option.costs.every((cost) => cost === Infinity) && bytesOf(chosen) + bytes <= budget)
        chosen.push(option);
    }
    const unwanted = existing.filter(({ id }) => !chosen.some((option) => option.id === id));
    const dropUnwanted = (): Promise<unknown> => Promise.all(unwanted.map(({ id }) => this.shelf.remove(id)));

    if (bytesOf([...chosen, ...unwanted]) > budget) await dropUnwanted();
    if (this.workload.isRemoved(environmentId)) return;
    for (const option of chosen)
      if (!option.exists) this.begin(option, { environmentId, createdAt: now, pace });
    await this.folder.catchUp(1);
    await dropUnwanted();
    await this.keepWithin(environmentId, budget, chosen);
  }

  /** Also brings the extents of what it reads up to date. */
  private async logOf(environmentId: number, now: number): Promise<Observation[]> {
    const log = this.workload.of(environmentId, now);
    const needs = new Map(log.flatMap((statement) => statement.needs.map((need) => [originKey(need), need])));
    for (const need of needs.values()) await this.extents.refresh(originOf(need));
    return log;
  }

  private async options(demands: readonly Demand[], existing: readonly Kept[]): Promise<Candidate[]> {
    const options = new Map<string, Candidate>();
    const consider = async (option: Omit<Candidate, 'costs'>): Promise<void> => {
      if (options.has(option.id) || (!option.exists && this.shelf.isGivenUp(option.id))) return;
      const floored = { ...option, rows: Math.max(option.rows, option.covered * NEGLIGIBLE) };
      const costs = demands.map(
        ({ need }) => offerOf(floored, need, this.extents.of(need))?.cost ?? Infinity,
      );
      options.set(option.id, { ...option, costs });
      await setImmediate();
    };
    const proposals = demands.flatMap((demand) => demand.proposals);
    for (const key of new Set(proposals.map(({ origin }) => originKey(origin)))) {
      // Those that exist are estimated too, or a near copy would win whenever estimates run low.
      const designs = [...existing, ...proposals].filter(({ origin }) => originKey(origin) === key);
      const candidates = await this.surveyor.candidates(designs);
      for (const sized of candidates) {
        const id = idOf(sized);
        const kept = existing.find((other) => other.id === id);
        if (!kept && isOutdone(sized, candidates)) continue;
        const bytes = kept?.bytes ?? sized.rows * columnsOf(foldAfter(sized, 0)).length * BYTES_A_VALUE;
        await consider({ ...sized, id, bytes, exists: kept !== undefined });
      }
    }
    for (const kept of existing) await consider({ ...kept, exists: true });
    return [...options.values()];
  }

  private begin(
    { id, origin, kind, shape }: Candidate,
    facts: Pick<Kept, 'environmentId' | 'createdAt' | 'pace'>,
  ): void {
    const empty = { position: 0, rows: 0, covered: 0, compacted: 0, bytes: 0, ready: false };
    const account = { uses: 0, savedMs: 0, upkeepMs: 0, usedAt: null };
    this.shelf.add({ id, origin, kind, shape, table: newTable(), account, ...facts, ...empty });
  }

  /** Sizes were estimates. Where they were too low, the least worthwhile go. */
  private async keepWithin(
    environmentId: number,
    budget: number,
    chosen: readonly Candidate[],
  ): Promise<void> {
    for (const { id } of chosen.toReversed()) {
      if (bytesOf(this.shelf.all(environmentId)) <= budget) return;
      await this.shelf.giveUp(id);
    }
  }
}
