import { appendFileSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { Injectable, Logger } from '@nestjs/common';
import type { Filling } from '../../core/audience/definition.js';
import { entryReader, fromServerOnly } from '../../core/audience/query.js';
import { Refusal } from '../../core/refusal.js';
import { Settings } from '../../infra/config/settings.js';
import { entriesLine } from '../../infra/files/entries.js';
import { Queries, type Scope } from '../explore/index.js';
import { Lists } from '../lists/index.js';
import { Profiles } from '../profiles/index.js';
import type { Feed } from './feed.js';
import { Feeds } from './feeds.js';

const MOST_ROWS = 5_000_000;

function scopeOf({ kind, environment, key }: Feed): Scope {
  return { environment, source: kind, by: key, ...(kind === 'computed' && { narrow: fromServerOnly }) };
}

/** Runs a feed's query to its end before any of it is stored, so one that fails changes nothing. One at a time. */
@Injectable()
export class Filler {
  private readonly logger = new Logger(Filler.name);
  private readonly path: string;

  constructor(
    { dataFolder }: Settings,
    private readonly queries: Queries,
    private readonly feeds: Feeds,
    private readonly lists: Lists,
    private readonly profiles: Profiles,
  ) {
    this.path = join(dataFolder, 'filling.jsonl');
  }

  async fill(feed: Feed, signal: AbortSignal): Promise<Filling> {
    const triedAt = new Date().toISOString();
    const filling = await this.store(feed, signal).then(
      (units): Filling => ({ at: triedAt, units, triedAt, failure: null }),
      (error: unknown): Filling => {
        if (signal.aborted) throw error;
        const { environment, kind, key } = feed;
        const failure =
          error instanceof Refusal ? error.message : "It failed. The cause is in the server's log.";
        if (failure !== feed.filling?.failure)
          this.logger.error(
            `${environment.project.key}/${environment.key}: ${kind} ${key} was not refreshed. ${String(error)}`,
          );
        return { at: null, units: 0, ...feed.filling, triedAt, failure };
      },
    );
    await rm(this.path, { force: true });
    await this.feeds.note(feed, filling);
    return filling;
  }

  private async store(feed: Feed, signal: AbortSignal): Promise<number> {
    const { kind, environment, key, unit, query } = feed;
    await this.queries.stream(
      scopeOf(feed),
      { pipeline: query },
      (columns) => {
        const read = entryReader(columns, unit, kind === 'computed');
        let count = 0;
        writeFileSync(this.path, '', { mode: 0o600 });
        return (rows) => {
          if ((count += rows.length) > MOST_ROWS)
            throw new Refusal(
              'too-large',
              'too-many-rows',
              `The query gives over ${MOST_ROWS} rows. Group it by ${unit}, or narrow it.`,
            );
          appendFileSync(this.path, entriesLine(rows.flatMap(read)));
        };
      },
      signal,
    );
    if (!(await this.feeds.stands(feed)))
      throw new Refusal('conflict', 'redefined', 'It was changed meanwhile.');
    return kind === 'segment'
      ? this.lists.load(environment.id, key, this.path)
      : this.profiles.compute(environment.id, [unit, key], this.path);
  }
}
