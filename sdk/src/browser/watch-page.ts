import { PREFIX, WITHDRAWN } from './storage.js';

interface Watcher {
  shown: () => void;
  hidden: (forGood: boolean) => void;
  /** Another tab has written to storage. */
  stored: (consentWithdrawn: boolean) => void;
}

/** Whether the browser is loading the page ahead of a visit that may never come. */
export function isPrerendering(): boolean {
  return !!(globalThis.document as { prerendering?: boolean } | undefined)?.prerendering;
}

/** Returns a function that removes the listeners. */
export function watchPage({ shown, hidden, stored }: Watcher): () => void {
  const controller = new AbortController();
  const { signal } = controller;
  const look = (): void => (document.hidden ? hidden(false) : shown());

  for (const name of ['visibilitychange', 'prerenderingchange'])
    document.addEventListener(name, look, { signal });
  for (const name of ['focus', 'online']) addEventListener(name, look, { signal });
  addEventListener('pageshow', ({ persisted }) => persisted && shown(), { signal });
  addEventListener('pagehide', ({ persisted }) => hidden(!persisted), { signal });
  addEventListener(
    'storage',
    ({ key, newValue }) => key?.startsWith(PREFIX) && stored(key === PREFIX + WITHDRAWN && !!newValue),
    { signal },
  );
  return () => controller.abort();
}
