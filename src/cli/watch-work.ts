import type { Work } from '../features/results/index.js';
import { withProgress } from './progress.js';
import { call, type RemoteOptions } from './remote.js';

const EVERY_MS = 400;

/** Awaits a request that computes an experiment's results, and on a terminal shows how far the server is. */
export function watchWork<Reply>(
  options: RemoteOptions,
  key: string,
  request: Promise<Reply>,
): Promise<Reply> {
  return withProgress('Reading events', (onProgress) => {
    if (!onProgress) return request;
    let isWaiting = true;
    const timer = setInterval(() => {
      call<Work>(options, 'GET', `experiments/${encodeURIComponent(key)}/work`).then(
        ({ work }) => isWaiting && work && onProgress(work.fraction),
        // The request itself reports what is wrong.
        () => {},
      );
    }, EVERY_MS);
    return request.finally(() => {
      isWaiting = false;
      clearInterval(timer);
    });
  });
}
