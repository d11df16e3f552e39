import { LiftgateError, countOf, type Report } from '../error.js';
import { afterOrBeforeExit, type Cancel } from '../timers.js';

const SUMMARY_DELAY_MS = 1_000;

/** Counts and reports the events that will never be stored. */
export class Losses {
  /** Events that were at fault themselves. */
  rejected = 0;
  /** Events that may have been sound, but could not be delivered. */
  dropped = 0;
  lastCause = '';

  private readonly unreported = new Map<string, number>();
  private cancelSummary: Cancel | undefined;

  constructor(private readonly report: Report) {}

  reject(event: unknown, reason: string): void {
    this.rejected++;
    const name = typeof event === 'string' ? JSON.stringify(event.slice(0, 200)) : 'without a name';
    this.report(new LiftgateError('EVENTS_REJECTED', `The event ${name} was rejected: ${reason}`, 1));
  }

  /** Drops come in floods, so they are reported as a summary. */
  drop(events: number, cause: string): void {
    this.dropped += events;
    this.lastCause = cause;
    this.unreported.set(cause, (this.unreported.get(cause) ?? 0) + events);
    this.cancelSummary ??= afterOrBeforeExit(SUMMARY_DELAY_MS, () => this.summarise());
  }

  summarise(): void {
    this.cancelSummary?.();
    this.cancelSummary = undefined;
    const causes = [...this.unreported];
    this.unreported.clear();
    for (const [cause, events] of causes) {
      this.report(new LiftgateError('EVENTS_DROPPED', `Dropped ${countOf(events)}: ${cause}.`, events));
    }
  }
}
