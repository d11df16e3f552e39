import { Injectable } from '@nestjs/common';
import { Settings } from '../../infra/config/settings.js';
import type { Acceleration } from './acceleration.schemas.js';
import { Extents } from './extents.js';
import type { Kept } from './kept.js';
import { Shelf } from './shelf.js';
import { Upkeep } from './upkeep.js';

function instant(time: number | null | undefined): string | null {
  return time ? new Date(time).toISOString() : null;
}

@Injectable()
export class Overview {
  constructor(
    private readonly settings: Settings,
    private readonly shelf: Shelf,
    private readonly extents: Extents,
    private readonly upkeep: Upkeep,
  ) {}

  async of(environmentId: number): Promise<Acceleration> {
    await this.shelf.load();
    const rollups = this.shelf.all(environmentId).map((kept) => this.listed(kept));
    return {
      budgetBytes: this.settings.rollupBytes,
      usedBytes: this.shelf.all().reduce((sum, { bytes }) => sum + bytes, 0),
      plannedAt: instant(this.upkeep.lastPlanOf(environmentId)),
      rollups: rollups.sort((a, b) => b.savedMs - a.savedMs || a.rows - b.rows),
    };
  }

  private listed(kept: Kept): Acceleration['rollups'][number] {
    const { id, kind, shape, origin, rows, bytes, covered, account } = kept;
    return {
      id,
      kind: kind.name,
      store: origin.store.id.replace(/^\d+\//, ''),
      description: kind.describe(shape),
      status: kept.ready ? 'ready' : 'building',
      rows,
      bytes,
      covered,
      pending: Math.max(0, this.extents.of(origin).rows - covered),
      upkeepMs: Math.round(account.upkeepMs),
      uses: account.uses,
      savedMs: Math.round(account.savedMs),
      createdAt: new Date(kept.createdAt).toISOString(),
      usedAt: instant(account.usedAt),
    };
  }
}
