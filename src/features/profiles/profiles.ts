import { Injectable, Logger, type OnApplicationShutdown, type OnModuleInit } from '@nestjs/common';
import type { Profile } from '#evaluator';
import { Refusal } from '../../core/refusal.js';
import { asWritten, type Types } from '../../core/rulebook/observed-types.js';
import { Settings } from '../../infra/config/settings.js';
import { Outbox } from '../../infra/database/outbox.js';
import { Subprocess } from '../../infra/process/subprocess.js';
import { ENVIRONMENT_REMOVED } from '../team/index.js';
import { Lookups, type ProfileKey } from './lookups.js';
import type { Claim } from './store/computed.js';
import type { Changes, Cursor } from './store/journal.js';
import type { ProfileStore, Written } from './store/profile-store.js';
import type { Update } from './store/record.js';

type StoreProcess = Subprocess<Pick<ProfileStore, keyof ProfileStore>>;

/** `updates` is left out when another process has made them. */
type Follower = (environmentId: number, revision: number, updates?: readonly Update[]) => void;

const script = new URL('store/store-process.js', import.meta.url);
const QUIET_MS = 10_000;

/** One process reads and another writes, so that a lookup never waits for a commit, nor the server for either. */
@Injectable()
export class Profiles implements OnModuleInit, OnApplicationShutdown {
  private readonly logger = new Logger(Profiles.name);
  private readonly reader: StoreProcess;
  private readonly writer: StoreProcess;
  private readonly dataFolder: string;
  private readonly claims = new Map<number, Claim[]>();
  private readonly computers = new Map<number, StoreProcess>();
  private readonly lookups: Lookups;
  private readonly types = new Map<number, Types>();
  private follower: Follower | undefined;
  private loggedAt = 0;

  constructor({ dataFolder, profileDeadlineMs }: Settings, outbox: Outbox) {
    this.dataFolder = dataFolder;
    this.reader = new Subprocess(script, { parameters: [dataFolder, 'reader'] });
    this.writer = new Subprocess(script, { parameters: [dataFolder, 'writer'] });
    this.lookups = new Lookups(
      (addresses) => this.reader.call('read', addresses),
      profileDeadlineMs,
      (error) => this.log(error),
    );
    outbox.subscribe(ENVIRONMENT_REMOVED, (environmentId) => this.removeEnvironment(environmentId));
  }

  /** Decisions that read no profile are served even if the store cannot be opened. */
  onModuleInit(): Promise<void> {
    return this.loadTypes().catch((error: Error) => this.log(error));
  }

  async onApplicationShutdown(): Promise<void> {
    await Promise.all([this.reader, this.writer, ...this.computers.values()].map((each) => each.close()));
  }

  /** Rejects if the store fails or the deadline passes. */
  lookUp(environmentId: number, keys: readonly ProfileKey[]): Promise<(Profile | undefined)[]> {
    return this.lookups.add(environmentId, keys);
  }

  /** Without a deadline. */
  async find(environmentId: number, { unit, id }: ProfileKey): Promise<Profile | undefined> {
    const text = await this.orUnavailable(this.reader.call('read', [[environmentId, unit, id]]));
    return (JSON.parse(text) as [Profile | null])[0] ?? undefined;
  }

  async counts(environmentId: number): Promise<[unit: string, profiles: number][]> {
    return (await this.orUnavailable(this.reader.call('summaries')))[environmentId]?.counts ?? [];
  }

  observed(environmentId: number): ReturnType<typeof asWritten> {
    return asWritten('profile', this.typesIn(environmentId));
  }

  typesIn(environmentId: number): Types {
    return this.types.get(environmentId) ?? [];
  }

  /** Resolves once the updates are on disk. */
  async write(environmentId: number, updates: Update[]): Promise<Written['refused']> {
    const { refused, types, revision } = await this.orUnavailable(
      this.writer.call('write', environmentId, updates),
    );
    if (types) this.types.set(environmentId, types);
    this.follower?.(environmentId, revision, updates);
    return refused;
  }

  computedIn(environmentId: number): Claim[] {
    return this.claims.get(environmentId) ?? [];
  }

  /** See `ProfileStore.compute`. It reads every profile, so it has a process of its own. */
  async compute(environmentId: number, claim: Claim, path: string | null): Promise<number> {
    const computer: StoreProcess = new Subprocess(script, { parameters: [this.dataFolder, 'computer'] });
    this.computers.set(environmentId, computer);
    try {
      return await computer.call('compute', environmentId, claim, path);
    } finally {
      this.computers.delete(environmentId);
      await computer.close();
      await this.loadTypes();
    }
  }

  /** Call it from a constructor. It is told how far each environment's `changes` go, at the start and as they grow. */
  follow(follower: Follower): void {
    this.follower = follower;
  }

  changes(environmentId: number, cursor: Cursor | null): Promise<Changes> {
    return this.orUnavailable(this.writer.call('changes', environmentId, cursor));
  }

  /** Call it after another process has written. */
  async loadTypes(): Promise<void> {
    for (const [environmentId, { types, revision, computed = [] }] of Object.entries(
      await this.reader.call('summaries'),
    )) {
      this.types.set(Number(environmentId), types);
      this.claims.set(Number(environmentId), computed);
      this.follower?.(Number(environmentId), revision);
    }
  }

  private async removeEnvironment(environmentId: number): Promise<void> {
    await this.computers.get(environmentId)?.close();
    await this.writer.call('removeEnvironment', environmentId);
    this.types.delete(environmentId);
    this.claims.delete(environmentId);
  }

  private orUnavailable<Result>(call: Promise<Result>): Promise<Result> {
    return call.catch((error: Error) => {
      this.log(error);
      throw new Refusal(
        'unavailable',
        'profiles-unavailable',
        "The profile store failed. Try again; the cause is in the server's log.",
      );
    });
  }

  private log(error: Error): void {
    if (Date.now() - this.loggedAt < QUIET_MS) return;
    this.loggedAt = Date.now();
    this.logger.error(error);
  }
}
