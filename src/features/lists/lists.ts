import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { Settings } from '../../infra/config/settings.js';
import { Outbox } from '../../infra/database/outbox.js';
import { Subprocess } from '../../infra/process/subprocess.js';
import { Imports, type ImportView, type Task } from '../imports/index.js';
import { ENVIRONMENT_REMOVED } from '../team/index.js';
import { ListStore } from './list-store.js';

/** The ids of segments that are lists. They are read here, and written by another process. */
@Injectable()
export class Lists implements OnApplicationShutdown {
  private readonly store: ListStore;
  private readonly writer: Subprocess<Pick<ListStore, 'setMember' | 'load' | 'remove'>>;

  constructor(
    { dataFolder }: Settings,
    outbox: Outbox,
    private readonly imports: Imports,
  ) {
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

  /** Starts an import, at whose end the ids of the uploaded file take the place of the list all at once. */
  replace(
    environmentId: number,
    segment: string,
    body: unknown,
    task: Pick<Task, 'options' | 'finish'>,
  ): Promise<ImportView> {
    const options = { ...task.options, segment };
    return this.imports.start(body, {
      environmentId,
      script: new URL('import-process.js', import.meta.url),
      options,
      finish: (...ending) => {
        this.store.refresh();
        return task.finish(...ending);
      },
    });
  }

  /** The ids in a file of entries take the place of the list all at once. Resolves to their number. */
  load(environmentId: number, segment: string, path: string): Promise<number> {
    return this.visible(this.writer.call('load', environmentId, segment, path));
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
