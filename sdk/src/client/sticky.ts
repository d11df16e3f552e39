import type { Report } from '../error.js';
import { unitId } from '../evaluator/bucketing.js';
import type { Answer, Context, Given, Json, Needs } from '../evaluator/index.js';
import { AssignmentCache, type AssignmentStore } from './assignment-store.js';
import type { LiveConfig } from './live-config.js';
import type { Settings } from './options.js';

function keyOf(experiment: string, run: number, unit: string): string {
  return `liftgate:${experiment}:${run}:${unit}`;
}

/** Answers sticky experiments locally, from the app's own store. */
export class Sticky {
  private readonly cache: AssignmentCache;
  private readonly given: Given = { assigned: (...place) => this.cache.get(keyOf(...place)) };

  constructor(
    store: AssignmentStore,
    private readonly settings: Settings,
    private readonly live: LiveConfig,
    report: Report,
  ) {
    this.cache = new AssignmentCache(store, settings.remoteTimeoutMs, report);
  }

  /** Undefined for an audited decision, which only the server may answer. */
  decide(key: string, context: Context | null | undefined, fallback: Json): Answer | undefined {
    const { needs, evaluate } = this.live.evaluator!;
    return needs(key)!.audited ? undefined : evaluate(key, context, fallback, this.given).answer;
  }

  async load(context: Context, key?: string): Promise<void> {
    const needed = key === undefined ? this.experiments() : this.live.evaluator?.needs(key)?.assignments;
    const loads = (needed ?? []).map(async ({ experiment, run, unit }) => {
      const id = unitId(context[unit]);
      if (id !== undefined) await this.cache.load(keyOf(experiment, run, id));
    });
    await Promise.allSettled(loads);
  }

  keep(answer: Pick<Answer, 'exposures'> | undefined): void {
    if (!Array.isArray(answer?.exposures)) return;
    for (const exposure of answer.exposures as Answer['exposures']) {
      if (this.experiments().some(({ experiment }) => experiment === exposure?.experiment))
        this.cache.keep(keyOf(exposure.experiment, exposure.run, exposure.unit), exposure);
    }
  }

  written(): Promise<void> {
    return this.cache.written(this.settings.flushTimeoutMs);
  }

  private experiments(): Needs['assignments'] {
    return this.live.evaluator?.sticky ?? [];
  }
}
