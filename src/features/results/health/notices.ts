import { countOf } from '../../../core/report/figures.js';
import type { HealthFinding } from '../../../core/report/schema.js';
import type { Result } from '../results.schemas.js';

type Facts = Pick<Result, 'run' | 'lostExposures' | 'finalLook'>;

/** What a reader should know about the run, beside the checks of its data. */
export function noticesOf({ run, lostExposures, finalLook }: Facts, isPaused: boolean): HealthFinding[] {
  const { pauses } = run;
  const messages = {
    'lost-exposures':
      lostExposures > 0 &&
      `${countOf(lostExposures, 'exposure')} could not be stored, so some units may be missing. Check the server's log and disk.`,
    pauses:
      pauses.length > 0 && `This run had ${countOf(pauses.length, 'pause')}. Nothing from a pause counts.`,
    paused: isPaused && 'This run is paused. Nothing counts until it is resumed.',
    'no-final-look':
      finalLook.state === 'forfeited' &&
      'There is no final look, because the run stopped early or its plan changed. The intervals stay wide to allow for that.',
  };
  return Object.entries(messages).flatMap(([code, message]) =>
    message ? { code, severity: code === 'lost-exposures' ? 'warning' : 'note', message } : [],
  );
}
