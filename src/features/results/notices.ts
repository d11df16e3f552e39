import { countOf } from '../../core/report/figures.js';
import type { Result } from './results.schemas.js';

type Facts = Pick<Result, 'run' | 'lostExposures' | 'skippedValues' | 'finalLook'>;

/** What a reader should know about the data and the run, beside the report's own health checks. */
export function noticesOf(
  { run, lostExposures, skippedValues, finalLook }: Facts,
  isPaused: boolean,
): string[] {
  const { pauses } = run;
  return [
    lostExposures > 0 &&
      `${countOf(lostExposures, 'exposure')} could not be stored, so some units may be missing.`,
    ...skippedValues.map(
      ({ metric, events }) =>
        `${metric}: ${countOf(events, 'event')} added nothing, because the value is missing or not a usable number.`,
    ),
    pauses.length > 0 && `This run had ${countOf(pauses.length, 'pause')}. Nothing from a pause counts.`,
    isPaused && 'This run is paused. Nothing counts until it is resumed.',
    finalLook.state === 'forfeited' &&
      'There is no final look, because the run stopped early or its plan changed. The intervals stay wide to allow for that.',
  ].filter((notice) => notice !== false);
}
