import type { Answer, Context, Exposure } from '../evaluator/answer.js';
import { type Answers, copyOf, type FixedAnswers } from './fixed-answers.js';

export interface RecordedEvent {
  type: 'track' | 'identify' | 'page';
  /** The name of a `track` call. */
  event?: string;
  context: Context;
  /** Of an `identify` call, its traits. */
  properties: Context;
}

/** What a test client has beyond the client that it stands in for. */
export interface Controls {
  /** Copies of what was sent, in order, without the exposures. */
  readonly events: RecordedEvent[];
  /** Once for each unit, experiment and variant. */
  readonly exposures: Exposure[];
  /** Changes these answers, keeps the others, and tells the subscribers. */
  set: (answers: Answers) => void;
  /** Forgets the events and exposures. */
  clear: () => void;
}

export class Recorder {
  private readonly events: RecordedEvent[] = [];
  private readonly exposures: Exposure[] = [];
  private readonly seen = new Set<string>();
  private rejected = 0;

  get counts(): { queued: number; rejected: number; dropped: number } {
    return { queued: 0, rejected: this.rejected, dropped: 0 };
  }

  /** What a real client would reject is counted and left out, so that a test cannot pass on it. */
  record(type: RecordedEvent['type'], context: object, properties: object = {}, event?: string): void {
    try {
      if (type === 'track' && (typeof event !== 'string' || !event)) throw new TypeError('No name');
      this.events.push(copyOf({ type, event, context, properties }) as RecordedEvent);
    } catch {
      this.rejected++;
    }
  }

  expose<Shown extends Pick<Answer, 'exposures'>>(answer: Shown): Shown {
    for (const exposure of answer.exposures) {
      const identity = JSON.stringify([exposure.experiment, exposure.variant, exposure.unit]);
      if (!this.seen.has(identity)) this.exposures.push({ ...exposure });
      this.seen.add(identity);
    }
    return answer;
  }

  controls(answers: FixedAnswers): Controls {
    const { events, exposures } = this;
    const clear = (): void => {
      events.length = exposures.length = this.rejected = 0;
      this.seen.clear();
    };
    return { events, exposures, set: (changes) => answers.set(changes), clear };
  }
}
