import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { attributeTypeOf } from '../../../core/rulebook/observed-types.js';
import { DatabaseLink } from '../../../infra/database/database-link.js';
import { Outbox } from '../../../infra/database/outbox.js';
import { Loop } from '../../../infra/jobs/loop.js';
import { Turnstile } from '../../../infra/warehouse/turnstile.js';
import { Warehouse } from '../../../infra/warehouse/warehouse.js';
import { Profiles } from '../../profiles/index.js';
import { ENVIRONMENT_REMOVED } from '../../team/index.js';
import type { Source, StoredDataset } from '../source.js';
import { clearMirror, type MirrorState, readStates, storeChanges } from './mirror-table.js';
import { profileModel } from './profile-models.js';
import { isSettled } from './slots.js';

/** Writes that come close together share a commit. A query does not wait for this. */
const GATHER_MS = 1000;
/** A query that may not read profiles at all waits no longer for their fields. */
const PATIENCE_MS = 1000;

/** Keeps a copy of the profiles in the warehouse, where queries can join them. */
@Injectable()
export class ProfileMirror extends Loop implements Source, OnModuleInit {
  private readonly states = new Map<number, MirrorState>();
  /** The profile store's newest, by environment. */
  private readonly revisions = new Map<number, number>();
  /** The newest revision that may add a field or change its type, by environment. */
  private readonly reshaped = new Map<number, number>();
  private readonly turn = new Turnstile(1);
  private gathering: NodeJS.Timeout | undefined;

  constructor(
    link: DatabaseLink,
    outbox: Outbox,
    private readonly profiles: Profiles,
    private readonly warehouse: Warehouse,
  ) {
    super(link);
    profiles.follow((environmentId, revision, updates) => {
      const state = this.states.get(environmentId);
      const fits = ({ unit, attributes }: NonNullable<typeof updates>[number]): boolean =>
        state !== undefined &&
        state.units.includes(unit) &&
        Object.entries(attributes).every(
          ([name, value]) => value === null || isSettled(state.slots, name, attributeTypeOf(value)),
        );
      if (!updates?.every(fits)) this.reshaped.set(environmentId, revision);
      this.revisions.set(environmentId, Math.max(revision, this.revisions.get(environmentId) ?? 0));
      this.gathering ??= setTimeout(() => this.wake(), GATHER_MS).unref();
    });
    outbox.subscribe(ENVIRONMENT_REMOVED, (environmentId) =>
      this.turn.run(async () => {
        this.revisions.delete(environmentId);
        this.reshaped.delete(environmentId);
        await warehouse.write((session) => clearMirror(session, environmentId));
        this.states.delete(environmentId);
      }),
    );
  }

  async onModuleInit(): Promise<void> {
    for (const [id, state] of await this.warehouse.reading(readStates)) this.states.set(id, state);
  }

  datasets(environmentId: number): StoredDataset[] {
    const state = this.states.get(environmentId);
    return [...new Set(['userId', ...(state?.units ?? [])])].map((unit) => ({
      model: profileModel(environmentId, unit, state?.slots.filled ?? []),
      description: `The attributes of each ${unit} that has a profile, as they are now.`,
      builtIn: true,
      version: () => this.catchUp(environmentId),
    }));
  }

  /** One page is enough for all but a large import. The background step reports a failure. */
  settle(environmentId: number): Promise<unknown> | undefined {
    const revision = this.reshaped.get(environmentId);
    if (!this.lacks(environmentId, revision)) return undefined;
    return Promise.race([
      this.advance(environmentId, revision).catch(() => undefined),
      sleep(PATIENCE_MS, undefined, { ref: false }),
    ]);
  }

  /** Resolves to the revision reached, once the copy has every write that was acknowledged before the call. */
  private async catchUp(environmentId: number): Promise<number> {
    const wanted = this.revisions.get(environmentId);
    while (this.lacks(environmentId, wanted)) await this.advance(environmentId, wanted);
    return this.states.get(environmentId)?.cursor.revision ?? -1;
  }

  /** One page of each environment, so that a long copy neither holds up the others nor a shutdown. */
  protected async step(): Promise<number> {
    this.gathering = undefined;
    const behind = [...this.revisions].filter(([id, revision]) => this.lacks(id, revision));
    for (const [id, revision] of behind) await this.advance(id, revision);
    return behind.some(([id, revision]) => this.lacks(id, revision)) ? 0 : Infinity;
  }

  private lacks(environmentId: number, revision: number | undefined): boolean {
    if (revision === undefined || !this.revisions.has(environmentId)) return false;
    const cursor = this.states.get(environmentId)?.cursor;
    // A cursor is ahead when the profile store was put back to an earlier state.
    const isAhead = cursor && cursor.revision > this.revisions.get(environmentId)!;
    return !cursor || isAhead || cursor.after !== undefined || cursor.revision < revision;
  }

  private advance(environmentId: number, revision: number | undefined): Promise<void> {
    return this.turn.run(async () => {
      if (!this.lacks(environmentId, revision)) return;
      const state = this.states.get(environmentId);
      const changes = await this.profiles.changes(environmentId, state?.cursor ?? null);
      const next = await this.warehouse.write((session) =>
        storeChanges(session, environmentId, state, changes),
      );
      this.states.set(environmentId, next);
      this.revisions.set(environmentId, Math.max(next.cursor.revision, this.revisions.get(environmentId)!));
    });
  }
}
