import { type BeforeApplicationShutdown, Logger, type OnApplicationBootstrap } from '@nestjs/common';
import type { DatabaseLink } from '../database/database-link.js';

/** Timers do not follow a change of the clock, or count the time that the machine sleeps. */
const LONGEST_WAIT_MS = 30_000;
const RETRY_MS = 2000;

/** Work that goes on in the background, one step at a time, for as long as the server runs. */
export abstract class Loop implements OnApplicationBootstrap, BeforeApplicationShutdown {
  protected readonly logger = new Logger(this.constructor.name);
  private timer: NodeJS.Timeout | undefined;
  private working = Promise.resolve();
  private stopped = false;

  constructor(protected readonly link: DatabaseLink) {}

  onApplicationBootstrap(): Promise<void> {
    return this.link.whenOpen(() => this.wake());
  }

  async beforeApplicationShutdown(): Promise<void> {
    this.stopped = true;
    await this.working;
  }

  /** Resolves to the milliseconds until there may be more to do. It may be called sooner. */
  protected abstract step(): Promise<number>;

  protected wake(): void {
    this.working = this.working.then(async () => {
      clearTimeout(this.timer);
      if (this.stopped) return;
      const wait = await this.step().catch((error: unknown) => {
        if (!this.link.outage) this.logger.error(error);
        return RETRY_MS;
      });
      this.timer = setTimeout(() => this.wake(), Math.min(wait, LONGEST_WAIT_MS)).unref();
    });
  }
}
