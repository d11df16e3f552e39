import { Injectable, Logger, type OnApplicationShutdown } from '@nestjs/common';
import type { Assigned, Exposure } from '#evaluator';
import { Settings } from '../../infra/config/settings.js';
import { Outbox } from '../../infra/database/outbox.js';
import { idKey, prefixOf } from '../../infra/key-value/keys.js';
import { Subprocess } from '../../infra/process/subprocess.js';
import { GroupCommit } from '../../infra/warehouse/group-commit.js';
import { ENVIRONMENT_REMOVED } from '../team/index.js';
import { AssignmentStore } from './assignment-store.js';

interface Waiting {
  key: string;
  text: string;
  weight: number;
}

const ENTRY_OVERHEAD = 256;

function keyOf(environmentId: number, experiment: string, run: number, unit: string): string {
  return prefixOf(environmentId, experiment, run) + idKey(unit);
}

/** What the units of sticky experiments were first exposed to. It is read here, and written by another process. */
@Injectable()
export class Assignments implements OnApplicationShutdown {
  private readonly logger = new Logger(Assignments.name);
  private readonly store: AssignmentStore;
  private readonly writer: Subprocess<Pick<AssignmentStore, 'add' | 'remove'>>;
  private readonly groups = new GroupCommit<Waiting>((waiting) => this.commit(waiting));
  /** Those on their way to the disk, which hold already. */
  private readonly pending = new Map<string, { text: string; stored: Promise<void> }>();

  constructor({ dataFolder }: Settings, outbox: Outbox) {
    this.store = new AssignmentStore(dataFolder);
    this.writer = new Subprocess(new URL('store-process.js', import.meta.url), { parameters: [dataFolder] });
    outbox.subscribe(ENVIRONMENT_REMOVED, (id) => this.writer.call('remove', prefixOf(id)));
  }

  async onApplicationShutdown(): Promise<void> {
    await this.groups.settled();
    await this.writer.close();
    await this.store.close();
  }

  get(environmentId: number, experiment: string, run: number, unit: string): Assigned | undefined {
    const key = keyOf(environmentId, experiment, run, unit);
    const text = this.store.get(key) ?? this.pending.get(key)?.text;
    if (text === undefined) return undefined;
    const [allocation, variant] = JSON.parse(text) as [number, string];
    return { allocation, variant };
  }

  /** A unit keeps its first. Resolves once that is on disk. */
  async keep(environmentId: number, { experiment, run, unit, allocation, variant }: Exposure): Promise<void> {
    const key = keyOf(environmentId, experiment, run, unit);
    if (this.pending.has(key) || this.store.get(key) !== undefined) return this.pending.get(key)?.stored;
    const text = JSON.stringify([allocation, variant]);
    const stored = this.groups.add({ key, text, weight: key.length + ENTRY_OVERHEAD });
    this.pending.set(key, { text, stored });
    await stored.finally(() => this.pending.delete(key));
  }

  /** Frees the room of a run that is over. */
  forget(environmentId: number, experiment: string, run: number): void {
    this.groups
      .settled()
      .then(() => this.writer.call('remove', prefixOf(environmentId, experiment, run)))
      .catch((error: unknown) => this.logger.error(error));
  }

  private async commit(waiting: readonly Waiting[]): Promise<void> {
    try {
      await this.writer.call(
        'add',
        waiting.map(({ key, text }) => [key, text]),
      );
    } catch (error) {
      this.logger.error(error);
      throw error;
    }
    this.store.refresh();
  }
}
