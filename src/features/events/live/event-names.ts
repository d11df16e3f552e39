import { Injectable } from '@nestjs/common';
import { Warehouse } from '../../../infra/warehouse/warehouse.js';
import type { EventName } from './live.schemas.js';

const MOST_NAMES = 1000;

interface Tally {
  /** The last arrival that `names` includes. */
  position: bigint;
  names: EventName[];
}

/** Counts track calls by name. Pages ask again and again, so each answer reads only what arrived since the last. */
@Injectable()
export class EventNames {
  private readonly tallies = new Map<number, Tally>();

  constructor(private readonly warehouse: Warehouse) {}

  async list(environmentId: number): Promise<EventName[]> {
    let { position, names } = this.tallies.get(environmentId) ?? { position: 0n, names: [] };
    const arrivals = await this.warehouse.read<{ name: string; count: bigint; seen: Date; last: bigint }>(
      `SELECT event AS name, count(*) AS count, max(received_at) AS seen, max(position) AS last
       FROM events WHERE environment_id = $1 AND position > $2 AND event IS NOT NULL
       GROUP BY event ORDER BY count DESC, name LIMIT ${MOST_NAMES + 1}`,
      [environmentId, position],
    );

    const byName = new Map(names.map((entry) => [entry.name, entry]));
    for (const { name, count, seen, last } of arrivals) {
      byName.set(name, {
        name,
        count: Number(count) + (byName.get(name)?.count ?? 0),
        lastSeenAt: seen.toISOString(),
      });
      if (last > position) position = last;
    }
    names = [...byName.values()].sort((a, b) => b.count - a.count);

    // A tally that leaves names out cannot be added to.
    if (names.length <= MOST_NAMES) this.tallies.set(environmentId, { position, names });
    else if (this.tallies.delete(environmentId)) return this.list(environmentId);
    return names.slice(0, MOST_NAMES);
  }

  forget(environmentId: number): void {
    this.tallies.delete(environmentId);
  }
}
