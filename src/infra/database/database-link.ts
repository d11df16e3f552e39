import { setTimeout as sleep } from 'node:timers/promises';
import { Logger } from '@nestjs/common';
import type { DataSource } from 'typeorm';
import { Refusal } from '../../core/refusal.js';
import type { Settings } from '../config/settings.js';
import { connect } from './connect.js';
import type { SavedCopy } from './saved-copy.js';

const CHECK_EVERY_MS = 1000;
const PATIENCE_MS = 5000;

/** Whether the configuration database can be used. Serving goes on, and even starts, while it cannot. */
export class DatabaseLink {
  private readonly logger = new Logger('Database');
  private readonly closing = new AbortController();
  /** The steps of the start that are still to do. Undefined once the database has been open. */
  private postponed: (() => unknown)[] | undefined;
  private failure: string | undefined;
  private checking: Promise<void> | undefined;

  constructor(
    private readonly settings: Settings,
    readonly database: DataSource,
    private readonly copy: SavedCopy,
  ) {}

  /** Whether the server started without the database, and has yet to load from it. */
  get isOnSavedCopy(): boolean {
    return this.postponed !== undefined;
  }

  get outage(): Refusal | undefined {
    return this.failure === undefined
      ? undefined
      : new Refusal(
          'unavailable',
          'database-unavailable',
          "The configuration database is unavailable. Decisions are served as last published, and events are taken. The rest returns with the database; the cause is in the server's log.",
        );
  }

  async open(): Promise<this> {
    try {
      await connect(this.settings, this.database);
      this.copy.begin();
    } catch (error) {
      if (!(error instanceof Refusal) || !this.copy.isUsable) throw error;
      this.postponed = [];
      this.noteFailure(error);
    }
    return this;
  }

  /** Does a step of the start now or, if the database is away, when it returns. A step that fails then is repeated. */
  async whenOpen(step: () => unknown): Promise<void> {
    if (this.postponed) this.postponed.push(step);
    else await step();
  }

  /** Call it once the server has started. */
  async watch(): Promise<void> {
    if (!this.settings.databaseUrl) return;
    await this.whenOpen(() => this.copy.seal());
    const { signal } = this.closing;
    while (await sleep(CHECK_EVERY_MS, true, { signal }).catch(() => false)) await this.check();
  }

  /** Tells whether an error that a request has just met comes from an outage. */
  async findOutage(): Promise<Refusal | undefined> {
    if (this.settings.databaseUrl && !this.failure && !this.closing.signal.aborted) await this.check();
    return this.outage;
  }

  async stopWatching(): Promise<void> {
    this.closing.abort();
    await this.checking;
  }

  private check(): Promise<void> {
    return (this.checking ??= (this.postponed ? this.catchUp(this.postponed) : this.ping())
      .then(
        () => this.noteSuccess(),
        (error: Error) => this.noteFailure(error),
      )
      .finally(() => (this.checking = undefined)));
  }

  private async ping(): Promise<void> {
    const silence = sleep(PATIENCE_MS, 'silent', { ref: false });
    if ((await Promise.race([this.database.query('SELECT 1'), silence])) === 'silent') {
      throw new Error(`The database has not answered for ${PATIENCE_MS / 1000} s`);
    }
  }

  private async catchUp(steps: (() => unknown)[]): Promise<void> {
    await connect(this.settings, this.database);
    for (; steps[0]; steps.shift()) await steps[0]();
    this.postponed = undefined;
  }

  private noteSuccess(): void {
    if (this.failure !== undefined) this.logger.log('The configuration database is back.');
    this.failure = undefined;
  }

  private noteFailure({ message, code = 'No cause was given' }: NodeJS.ErrnoException): void {
    const failure = message || code;
    const source = this.postponed ? 'the saved copy of the configuration' : 'the configuration in memory';
    if (failure !== this.failure)
      this.logger.warn(`${failure}. Serving from ${source} until the database is back.`);
    this.failure = failure;
  }
}
