import type { Experiment } from '../experiments/experiments';

/** Why the experiment is paused now, if it paused itself. */
export function harmOf({ status, runs }: Experiment): { at: string; reason: string } | undefined {
  const run = runs.at(-1);
  return status === 'paused' ? run?.harms?.find(({ at }) => at === run.endedAt) : undefined;
}
