import { EventEmitter } from 'node:events';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { DatabaseLink } from '../../infra/database/database-link.js';
import { Outbox } from '../../infra/database/outbox.js';
import { SavedCopy } from '../../infra/database/saved-copy.js';
import { Rulebook, RULEBOOK_CHANGED, type Served } from '../rulebook/index.js';
import { ENVIRONMENT_REMOVED, Projects } from '../team/index.js';
import { Snapshot } from './snapshot.js';

const SAVED = 'environment';
const empty = new Snapshot(0, { entries: [], sensitive: [] });

/** Keeps every environment's snapshot in memory. A change is acknowledged after its snapshot is in place. */
@Injectable()
export class Snapshots
  extends EventEmitter<{ replaced: [environmentId: number, previous: Snapshot | undefined] }>
  implements OnModuleInit
{
  private readonly byEnvironment = new Map<number, Snapshot>();

  constructor(
    private readonly link: DatabaseLink,
    private readonly copy: SavedCopy,
    private readonly projects: Projects,
    private readonly rulebook: Rulebook,
    outbox: Outbox,
  ) {
    super();
    outbox.subscribe(RULEBOOK_CHANGED, (id) => this.load(id));
    outbox.subscribe(ENVIRONMENT_REMOVED, (id) => {
      this.byEnvironment.delete(id);
      copy.remove(SAVED, id);
    });
  }

  onModuleInit(): Promise<void> {
    if (this.link.isOnSavedCopy) {
      for (const [id, served] of this.copy.read<Served>(SAVED))
        this.byEnvironment.set(id, new Snapshot(id, served));
    }
    return this.link.whenOpen(async () => {
      for (const { id } of (await this.projects.list()).flatMap((project) => project.environments))
        await this.load(id);
    });
  }

  of(environmentId: number): Snapshot {
    return this.byEnvironment.get(environmentId) ?? empty;
  }

  private async load(id: number): Promise<void> {
    const served = await this.rulebook.served(id);
    const previous = this.byEnvironment.get(id);
    this.byEnvironment.set(id, new Snapshot(id, served, previous));
    this.copy.save(SAVED, id, served);
    this.emit('replaced', id, previous);
  }
}
