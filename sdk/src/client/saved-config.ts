import { parseJson, type Server } from '../endpoint.js';
import { explain, LiftgateError, type Report } from '../error.js';
import { isConfig } from '../evaluator/evaluator.js';
import type { Config } from '../evaluator/index.js';
import { hashText } from '../evaluator/murmur3.js';

/** Keeps one text between runs. Either method may be synchronous, and may fail. */
export interface ConfigStore {
  /** Null or undefined when nothing has been saved. */
  load(): Promise<string | null | undefined> | string | null | undefined;
  save(text: string): unknown;
}

interface Saved {
  /** Tells keys apart without revealing them, so that staging's configuration never serves production. */
  keyHash: number;
  config: Config;
}

/** The last configuration from the server, kept for the next start. */
export class SavedConfig {
  /** Resolves when the saves so far have ended. */
  written: Promise<void> = Promise.resolve();
  private readonly keyHash: number;
  private unwritten: Config | undefined;

  constructor(
    private readonly store: ConfigStore,
    { key }: Server,
    private readonly report: Report,
  ) {
    this.keyHash = hashText(key, 0);
  }

  /** Never rejects. */
  async load(): Promise<Config | undefined> {
    try {
      const text = await this.store.load();
      if (text === null || text === undefined) return undefined;
      const saved = parseJson(text.trim()) as Partial<Saved> | null | undefined;
      if (!isConfig(saved?.config)) throw new Error('it is damaged, or was not saved by this SDK');
      if (saved.keyHash !== this.keyHash) throw new Error('it was saved with another key');
      return saved.config;
    } catch (error) {
      this.complain(
        `Could not use the saved configuration (${explain(error)}). The server's will replace it.`,
      );
    }
  }

  /** One at a time, so that an older one never lands last. A slow store skips to the newest. */
  save(config: Config): void {
    if (!this.unwritten) this.written = this.written.then(() => this.write());
    this.unwritten = config;
  }

  private async write(): Promise<void> {
    const saved: Saved = { keyHash: this.keyHash, config: this.unwritten! };
    this.unwritten = undefined;
    try {
      await this.store.save(JSON.stringify(saved));
    } catch (error) {
      this.complain(`Could not save the configuration (${explain(error)}). Check "configStore".`);
    }
  }

  private complain(message: string): void {
    this.report(new LiftgateError('STORE_FAILED', message));
  }
}
