import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { Piscina } from 'piscina';
import { Refusal } from '../../core/refusal.js';
import type { Job, Report } from './thread.js';

/** Threads for computing that would hold up decisions. They start when needed and end when idle. */
@Injectable()
export class Workers implements OnApplicationShutdown {
  private readonly pool = new Piscina<Job, Report>({
    filename: new URL('thread.js', import.meta.url).href,
    minThreads: 0,
    maxThreads: 2,
    idleTimeout: 30_000,
    recordTiming: false,
  });

  /** Calls the default export of `module`. Its input and result are copied. */
  async run<Task extends (input: never) => unknown>(
    module: URL,
    input: Parameters<Task>[0],
  ): Promise<Awaited<ReturnType<Task>>> {
    const report = await this.pool.run({ module: module.href, input });
    if ('refusal' in report) throw new Refusal(...report.refusal);
    return report.result as Awaited<ReturnType<Task>>;
  }

  onApplicationShutdown(): Promise<void> {
    return this.pool.destroy();
  }
}
