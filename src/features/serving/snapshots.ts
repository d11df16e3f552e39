import { EventEmitter } from 'node:events';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { configOf } from '../../core/rulebook/config.js';
import { Outbox } from '../../infra/database/outbox.js';
import { Rulebook, RULEBOOK_CHANGED } from '../rulebook/index.js';
import { ENVIRONMENT_REMOVED, Projects } from '../team/index.js';
import { Snapshot } from './snapshot.js';

const empty = new Snapshot(0, { config: configOf([]), sensitive: [] });

/** Keeps every environment's snapshot in memory. A change is acknowledged after its snapshot is in place. */
@Injectable()
export class Snapshots extends EventEmitter<{ replaced: [environmentId: number] }> implements OnModuleInit {
  private readonly byEnvironment = new Map<number, Snapshot>();

  constructor(
    private readonly projects: Projects,
    private readonly rulebook: Rulebook,
    outbox: Outbox,
  ) {
    super();
    outbox.subscribe(RULEBOOK_CHANGED, (id) => this.load(id));
    outbox.subscribe(ENVIRONMENT_REMOVED, (id) => void this.byEnvironment.delete(id));
  }

  async onModuleInit(): Promise<void> {
    for (const { id } of (await this.projects.list()).flatMap((project) => project.environments))
      await this.load(id);
  }

  of(environmentId: number): Snapshot {
    return this.byEnvironment.get(environmentId) ?? empty;
  }

  private async load(id: number): Promise<void> {
    this.byEnvironment.set(id, new Snapshot(id, await this.rulebook.served(id)));
    this.emit('replaced', id);
  }
}
