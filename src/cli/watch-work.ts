import type { Work } from '../features/results/index.js';
import { withProgress } from './progress.js';
import { call, type RemoteOptions } from './remote.js';

const EVERY_MS = 400;

/** Awaits a request, and on a terminal shows how far `ask` says that the server is. */
export function watch<Reply>(
  doing: string,
  request: Promise<Reply>,
  ask: () => Promise<number | null | undefined>,
): Promise<Reply> {
  return withProgress(doing, (onProgress) => {
    if (!onProgress) return request;
    let isWaiting = true;
    const timer = setInterval(() => {
      ask().then(
        (fraction) => isWaiting && typeof fraction === 'number' && onProgress(fraction),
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

/** For a request that computes an experiment's results. */
export function watchWork<Reply>(
  options: RemoteOptions,
  key: string,
  request: Promise<Reply>,
): Promise<Reply> {
  const path = `experiments/${encodeURIComponent(key)}/work`;
  return watch(
    'Reading events',
    request,
    async () => (await call<Work>(options, 'GET', path)).work?.fraction,
  );
}
