import { type BeforeApplicationShutdown, Injectable, Logger } from '@nestjs/common';
import type { Outcome } from '#evaluator';
import type { Kept } from '../../core/log/inputs.js';
import { Reservoir } from '../../core/log/reservoir.js';
import { Turnstile } from '../../infra/warehouse/turnstile.js';
import { CALLS, DEFAULTS, ERRORS, type HitRow, LogStore, type SampleRow } from './log-store.js';
import type { Recorder } from './recorder.js';

const FLUSH_AFTER_MS = 5000;
/** Of all the samples that wait, in characters. */
const CAPACITY = 16 * 2 ** 20;
const LARGEST_SAMPLE = 16_384;

/** One decision's calls since the last flush. */
interface Tally {
  environmentId: number;
  key: string;
  reservoir: Reservoir<Pick<SampleRow, 'time' | 'shape' | 'sample'>>;
  /** By version, then by branch. */
  hits: Map<number, Map<number, number>>;
}

function count(hits: Map<number, number>, branch: number): void {
  hits.set(branch, (hits.get(branch) ?? 0) + 1);
}

/** Counts every call by branch and keeps a sample of them, without making any wait. What cannot be stored is dropped. */
@Injectable()
export class DecisionLog implements BeforeApplicationShutdown {
  private readonly logger = new Logger(DecisionLog.name);
  private readonly flushes = new Turnstile(1);
  private readonly tallies = new Map<string, Tally>();
  private readonly byRecorder = new WeakMap<Recorder, Tally>();
  private load = 0;
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly store: LogStore) {}

  add(recorder: Recorder, call: Kept, outcome: Outcome): void {
    const { reservoir, hits } = this.byRecorder.get(recorder) ?? this.tallyOf(recorder);
    const { answer, branches } = outcome;
    let counts = hits.get(answer.version!);
    if (!counts) hits.set(answer.version!, (counts = new Map<number, number>()));
    count(counts, CALLS);
    if (answer.reason === 'ERROR') count(counts, ERRORS);
    else if (branches.length === 0) count(counts, DEFAULTS);
    else for (const branch of branches) count(counts, branch);

    const place = reservoir.admit(this.load < CAPACITY);
    if (place !== undefined) {
      const sample = recorder.sample(call, outcome);
      // An oversized one keeps its place, so that the others keep their weight.
      reservoir.put(place, {
        time: Date.now(),
        shape: recorder.shape,
        sample: sample.length > LARGEST_SAMPLE ? '' : sample,
      });
      this.load += Math.min(sample.length, LARGEST_SAMPLE) + recorder.shape.length;
    }
    this.timer ??= setTimeout(() => void this.flush(), FLUSH_AFTER_MS).unref();
  }

  /** Resolves once the calls so far can be read, or were dropped. */
  flush(): Promise<void> {
    return this.flushes.run(async () => {
      const { samples, hits } = this.drain();
      if (hits.length > 0) await this.store.append(samples, hits).catch((error) => this.logger.error(error));
    });
  }

  beforeApplicationShutdown(): Promise<void> {
    return this.flush();
  }

  private tallyOf(recorder: Recorder): Tally {
    const { environmentId, key } = recorder;
    const name = `${environmentId} ${key}`;
    const tally = this.tallies.get(name) ?? {
      environmentId,
      key,
      reservoir: new Reservoir(Date.now()),
      hits: new Map(),
    };
    this.tallies.set(name, tally);
    this.byRecorder.set(recorder, tally);
    return tally;
  }

  private drain(): { samples: SampleRow[]; hits: HitRow[] } {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.load = 0;
    const samples: SampleRow[] = [];
    const hits: HitRow[] = [];
    for (const tally of this.tallies.values()) {
      const owner = { environment_id: tally.environmentId, decision: tally.key };
      const { items, weight } = tally.reservoir.drain(Date.now());
      for (const item of items) if (item.sample) samples.push({ ...owner, ...item, weight });
      for (const [version, counts] of tally.hits) {
        for (const [branch, count] of counts) hits.push({ ...owner, version, branch, hits: count });
      }
      tally.hits.clear();
    }
    return { samples, hits };
  }
}
