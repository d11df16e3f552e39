import type { StudiedMetric } from '../../../core/query/experiment/study.js';
import { countOf, listOf } from '../../../core/report/figures.js';
import type { HealthFinding } from '../../../core/report/schema.js';
import type { Result } from '../results.schemas.js';

type Facts = Pick<Result, 'run' | 'lostExposures' | 'finalLook'>;

const warnings = ['lost-exposures', 'final-look-outdated'];

/** What a reader should know about the run, beside the checks of its data. */
export function noticesOf(
  { run, lostExposures, finalLook }: Facts,
  isPaused: boolean,
  redefined: readonly StudiedMetric[],
): HealthFinding[] {
  const { pauses } = run;
  const edited = redefined.filter(({ role }) => role !== 'exploratory').map(({ key, name = key }) => name);
  const messages = {
    'lost-exposures':
      lostExposures > 0 &&
      `${countOf(lostExposures, 'exposure')} could not be stored, so some units may be missing. Check the server's log and disk.`,
    'final-look-outdated':
      edited.length > 0 &&
      `The final look is set aside, because ${listOf(edited)} changed after it. The result uses the new definition, with always-valid intervals. Undo the edit to bring the look back.`,
    pauses:
      pauses.length > 0 && `This run had ${countOf(pauses.length, 'pause')}. Nothing from a pause counts.`,
    paused: isPaused && 'This run is paused. Nothing counts until it is resumed.',
    'no-final-look':
      finalLook.state === 'forfeited' &&
      'There is no final look, because the run stopped early or its plan changed. The intervals stay wide to allow for that.',
  };
  return Object.entries(messages).flatMap(([code, message]) =>
    message ? { code, severity: warnings.includes(code) ? 'warning' : 'note', message } : [],
  );
}
