import { Injectable } from '@nestjs/common';
import type { Observation } from '../../core/rollup/demand.js';

/** How far back the planner looks, and how long a roll-up may go unused. */
export const MEMORY_MS = 7 * 86_400_000;
const MOST_STATEMENTS = 2000;

/** The recent part of each environment's query log. */
@Injectable()
export class Workload {
  private readonly logs = new Map<number, Observation[]>();
  private readonly removed = new Set<number>();

  add(environmentId: number, observation: Observation): void {
    if (this.removed.has(environmentId)) return;
    const log = this.logs.get(environmentId) ?? [];
    this.logs.set(environmentId, log);
    if (log.push(observation) > MOST_STATEMENTS) log.shift();
  }

  of(environmentId: number, now: number): Observation[] {
    return (this.logs.get(environmentId) ?? []).filter(({ at }) => now - at < MEMORY_MS);
  }

  forget(environmentId: number): void {
    this.removed.add(environmentId);
    this.logs.delete(environmentId);
  }

  isRemoved(environmentId: number): boolean {
    return this.removed.has(environmentId);
  }
}
