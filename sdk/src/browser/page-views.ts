/// <reference lib="dom" />
import type { Client } from './interface.js';

const CAMPAIGN = /^utm_(source|medium|campaign|term|content|id)$/;

/** A fragment counts only where a router keeps its path in it. Queries can hold secrets, so they are cut off. */
function currentPath(): string {
  return location.pathname + (/^#!?\/[^?]*/.exec(location.hash)?.[0] ?? '');
}

/** Records this page and each change of its route. Returns a function that ends this. */
export function trackPageViews(client: Pick<Client, 'page'>): () => void {
  if (typeof document === 'undefined') return () => undefined;
  const controller = new AbortController();
  const { signal } = controller;
  let last: string | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  /** Read early, since some apps tidy the address as soon as they start. */
  let campaign: Record<string, string> = {};

  function record(): void {
    const path = currentPath();
    if (signal.aborted || path === last) return;
    const referrer = last === undefined ? document.referrer.replace(/[?#].*/, '') : location.origin + last;
    client.page({ path, url: location.origin + path, title: document.title, referrer, ...campaign });
    [last, campaign] = [path, {}];
  }

  /** Waits a moment, for the new title and for a redirect. */
  function notice(): void {
    if (currentPath() !== last) {
      for (const [name, value] of new URLSearchParams(location.search))
        if (CAMPAIGN.test(name)) campaign[name] = value;
    }
    clearTimeout(timer);
    timer = setTimeout(record);
  }

  const restorers = (['pushState', 'replaceState'] as const).map((name) => {
    // eslint-disable-next-line @typescript-eslint/unbound-method -- it is applied to `history`
    const original = history[name];
    const wrapper = (history[name] = (...parameters): void => {
      original.apply(history, parameters);
      if (!signal.aborted) notice();
    });
    // If a router has wrapped it since, ours stays in the chain and does nothing.
    return () => history[name] === wrapper && (history[name] = original);
  });
  addEventListener('popstate', notice, { signal });
  addEventListener(
    'pageshow',
    ({ persisted }) => {
      if (!persisted) return;
      last = undefined;
      notice();
    },
    { signal },
  );
  notice();

  return () => {
    controller.abort();
    clearTimeout(timer);
    restorers.forEach((restore) => restore());
  };
}
