import { randomUUID } from 'node:crypto';
import { mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type BeforeApplicationShutdown, Injectable, Logger, type OnModuleInit } from '@nestjs/common';
import { Refusal } from '../../core/refusal.js';
import { Settings } from '../../infra/config/settings.js';
import { Outbox } from '../../infra/database/outbox.js';
import type { Upload } from '../../infra/files/keyed/import-upload.js';
import { Subprocess } from '../../infra/process/subprocess.js';
import { Turnstile } from '../../infra/warehouse/turnstile.js';
import { ENVIRONMENT_REMOVED } from '../team/index.js';
import type { ImportView, Outcome, UploadQuery } from './imports.schemas.js';
import { saveUpload } from './upload.js';

export interface Task {
  environmentId: number;
  /** It answers the call `run(upload)` with an outcome. */
  script: URL;
  /** The script gets these as part of the upload. */
  options: UploadQuery & { unit?: string };
  /** The import counts as done after this. The script may have left files in `folder`, beside the upload. */
  finish: (outcome: Outcome, folder: string) => Promise<void>;
}

interface Job {
  environmentId: number;
  view: ImportView;
  process: Subprocess<{ run(upload: Upload): Outcome }>;
  ended?: Promise<void>;
}

const KEPT_MS = 60 * 60_000;
const POLL_MS = 500;

/** Runs imports one at a time, each in a process of its own. */
@Injectable()
export class Imports implements OnModuleInit, BeforeApplicationShutdown {
  private readonly logger = new Logger(Imports.name);
  private readonly jobs = new Map<string, Job>();
  private readonly turns = new Turnstile(1);
  private readonly uploads: string;

  constructor(
    private readonly settings: Settings,
    outbox: Outbox,
  ) {
    this.uploads = join(settings.dataFolder, 'uploads');
    outbox.subscribe(ENVIRONMENT_REMOVED, async (environmentId) => {
      for (const job of this.jobs.values())
        if (job.environmentId === environmentId) await job.process.close();
    });
  }

  onModuleInit(): Promise<void> {
    return rm(this.uploads, { recursive: true, force: true });
  }

  async beforeApplicationShutdown(): Promise<void> {
    await Promise.all([...this.jobs.values()].map((job) => job.process.close().then(() => job.ended)));
  }

  /** Resolves once the file has arrived. */
  async start(body: unknown, task: Task): Promise<ImportView> {
    const { environmentId, script, options } = task;
    const view: ImportView = {
      id: randomUUID(),
      status: 'running',
      progress: 0,
      outcome: null,
      failure: null,
    };
    const folder = join(this.uploads, view.id);
    const upload = {
      ...options,
      environmentId,
      path: join(folder, 'file'),
      dataFolder: this.settings.dataFolder,
    };
    const cleanUp = (): Promise<void> => rm(folder, { recursive: true, force: true });
    const process: Job['process'] = new Subprocess(script, {
      variables: { TMPDIR: folder },
      onProgress: (fraction) => (view.progress = fraction),
    });
    const job: Job = { environmentId, view, process };
    this.jobs.set(view.id, job);
    try {
      await mkdir(folder, { recursive: true, mode: 0o700 });
      await saveUpload(body, upload.path);
    } catch (error) {
      this.jobs.delete(view.id);
      await cleanUp();
      throw error;
    }

    const run = async (): Promise<void> => {
      const outcome = await process
        .call('run', upload)
        .finally(() => process.close())
        .then((read) => task.finish(read, folder).then(() => read))
        .finally(cleanUp);
      Object.assign(view, { status: 'done', progress: 1, outcome });
    };
    job.ended = this.turns
      .run(run)
      .catch((error: unknown) => this.fail(view, error))
      .finally(() => setTimeout(() => this.jobs.delete(view.id), KEPT_MS).unref());
    return view;
  }

  /** Waits a moment for the end, so that a caller may ask again at once. */
  async watch(environmentId: number, id: string): Promise<ImportView> {
    const job = this.jobs.get(id);
    if (job?.environmentId !== environmentId) {
      throw new Refusal(
        'not-found',
        'import-not-found',
        'There is no such import. If the server restarted before it ended, import the file again.',
      );
    }
    await Promise.race([job.ended, sleep(POLL_MS)]);
    return job.view;
  }

  private fail(view: ImportView, error: unknown): void {
    view.status = 'failed';
    if (error instanceof Refusal) {
      view.failure = { code: error.code, detail: error.message };
      return;
    }
    this.logger.error(error);
    view.failure = {
      code: 'import-failed',
      detail: "The import stopped before its end. The cause is in the server's log. It is safe to repeat.",
    };
  }
}
