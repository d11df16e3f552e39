import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { Settings } from '../../infra/config/settings.js';
import { Outbox } from '../../infra/database/outbox.js';
import { Subprocess } from '../../infra/process/subprocess.js';
import { ENVIRONMENT_REMOVED } from '../team/index.js';
import { ListStore } from './list-store.js';

/** The ids of uploaded segments. They are read here, and written by another process. */
@Injectable()
export class Lists implements OnApplicationShutdown {
  private readonly store: ListStore;
  private readonly writer: Subprocess<Pick<ListStore, 'setMember' | 'remove'>>;

  constructor({ dataFolder }: Settings, outbox: Outbox) {
    this.store = new ListStore(dataFolder);
    this.writer = new Subprocess(new URL('store-process.js', import.meta.url), { parameters: [dataFolder] });
    outbox.subscribe(ENVIRONMENT_REMOVED, (environmentId) => this.writer.call('remove', environmentId));
  }

  async onApplicationShutdown(): Promise<void> {
    await this.writer.close();
    await this.store.close();
  }

  has(environmentId: number, segment: string, id: string): boolean {
    return this.store.has(environmentId, segment, id);
  }

  size(environmentId: number, segment: string): number {
    return this.store.size(environmentId, segment);
  }

  /** Resolves to whether that changed the list. */
  setMember(environmentId: number, segment: string, id: string, isMember: boolean): Promise<boolean> {
    return this.visible(this.writer.call('setMember', environmentId, segment, id, isMember));
  }

  async remove(environmentId: number, segment: string): Promise<void> {
    if (this.size(environmentId, segment) > 0)
      await this.visible(this.writer.call('remove', environmentId, segment));
  }

  private visible<Result>(write: Promise<Result>): Promise<Result> {
    return write.finally(() => this.store.refresh());
  }
}
