import { Injectable } from '@nestjs/common';
import type { Content } from '../../core/decision/content.js';
import { exampleFaults, type ExampleResult, runExamples } from '../../core/decision/examples.js';
import { type Review, review } from '../../core/decision/review.js';
import { Workers } from '../../infra/workers/workers.js';
import { Lists } from '../lists/index.js';
import type { Reading } from '../rulebook/index.js';
import type { DecisionRow } from './decisions.entities.js';

export interface Verdict extends Review {
  examples: ExampleResult[];
}

/** A decision, or the key of one that does not exist yet. */
export type Subject = Pick<DecisionRow, 'key'> & Partial<Pick<DecisionRow, 'version' | 'summary'>>;

/** Past these sizes, a review would hold up decisions for more than a few milliseconds. */
const MOST_ROWS_AT_ONCE = 50;
const MOST_CHARACTERS_AT_ONCE = 5000;

/** Checks content as the next version of a decision. Publishing and the editor ask the same questions. */
@Injectable()
export class Reviewer {
  constructor(
    private readonly lists: Lists,
    private readonly workers: Workers,
  ) {}

  async compile({ book }: Reading, { key, version = 0 }: Subject, content: Content): Promise<Review> {
    const { unit, required, table, rules } = content;
    const submission = { key, version: version + 1, content, scope: book.scopeFor(unit, required) };
    const isLarge =
      (table?.rows.length ?? 0) > MOST_ROWS_AT_ONCE || (rules?.length ?? 0) > MOST_CHARACTERS_AT_ONCE;
    return isLarge
      ? this.workers.run<typeof review>(new URL('review-worker.js', import.meta.url), submission)
      : review(submission);
  }

  async review(reading: Reading, subject: Subject, content: Content): Promise<Verdict> {
    const { key, summary } = subject;
    const reviewed = await this.compile(reading, subject, content);
    const { config, faults } = reviewed;
    if (!config) return { ...reviewed, examples: [] };

    if (summary?.type && summary.type !== config.type && !content.type) {
      faults.push({
        path: 'type',
        message: `Its callers get ${summary.type} now, and this answers ${config.type}. If they are ready for that, set its type to ${config.type}`,
      });
    }
    const whole = await reading.configWith({ kind: 'decision', config }, { allSwitchedOn: true });
    const examples = runExamples(whole, key, content, (segment, id) =>
      this.lists.has(reading.environment.id, segment, id),
    );
    return { ...reviewed, examples, faults: [...faults, ...exampleFaults(content, examples)] };
  }
}
