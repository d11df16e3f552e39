import type { Run } from '../experiment/run.js';
import { countOf, formatPercent } from '../report/figures.js';

interface Facts {
  run: Pick<Run, 'number' | 'startedAt' | 'endedAt' | 'harms'>;
  asOf: string;
  progress: { units: number; fraction: number | null; daysLeft: number | null };
  finalLook: { state: string; at: string | null };
  later: object | null;
  shipped: { by: string; variant: string; warning: string | null; conclusion: string | null } | null;
}

/** Which data a printed or saved result rests on. */
export function notesOf({ run, asOf, progress, finalLook, later, shipped }: Facts): string[] {
  const ended = run.endedAt === null ? '' : ` to ${run.endedAt}`;
  return [
    `Run ${run.number}, from ${run.startedAt}${ended}. Data as of ${asOf}.`,
    finalLook.state === 'pending' && `${formatPercent(progress.fraction ?? 0)} of the way to the final look.`,
    progress.daysLeft && `That is about ${countOf(progress.daysLeft, 'day')} away.`,
    ...(run.harms ?? []).map(({ at, reason }) => `It paused itself at ${at}: ${reason}`),
    shipped &&
      `${shipped.by} shipped ${shipped.variant}${shipped.warning ? ', which was not recommended' : ''}. These results are frozen.`,
    ...(shipped?.conclusion?.split(/\r?\n/) ?? []),
    finalLook.state === 'taken' && `The final look was taken at ${finalLook.at}.`,
    later && `There is newer data, ${countOf(progress.units, 'unit')} in all: see "later" in --json.`,
  ].filter((note) => typeof note === 'string');
}
