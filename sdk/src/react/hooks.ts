'use client';

import { useContext, useEffect, useMemo, useSyncExternalStore } from 'react';
import { prepareClient } from '../browser/client.js';
import type { Client } from '../browser/interface.js';
import { answerIn, hasAnswers, withFallback } from '../browser/read.js';
import type { Answer } from '../evaluator/answer.js';
import type { Json } from '../evaluator/json.js';
import type { FallbackFor, PublicKey, ValueFor } from '../keys.js';
import { ClientContext } from './provider.js';

let idle: Client | undefined;

function idleClient(): Client {
  if (!idle) console.warn('Liftgate: a hook has no <LiftgateProvider> above it, and serves fallbacks.');
  return (idle ??= prepareClient({ url: '', key: '', onError: () => undefined }).client);
}

export function useLiftgate(): Client {
  return useContext(ClientContext) ?? idleClient();
}

/** Whether there are answers. Until then, every value is its fallback. */
export function useReady(): boolean {
  const client = useLiftgate();
  return useSyncExternalStore(
    client.subscribe,
    () => client.status().ready,
    () => hasAnswers(client.bootstrap),
  );
}

/** Logs the exposure once the answer is on the page. With `expose: false` it waits until that turns true. */
export function useDecision<Fallback extends FallbackFor<K> = null, K extends PublicKey = PublicKey>(
  key: K,
  fallback?: Fallback,
  { expose = true }: { expose?: boolean } = {},
): Answer<ValueFor<K, Fallback>> {
  const client = useLiftgate();
  // As text, an answer that has not changed is equal to the last, and causes no render.
  const current = (): string => JSON.stringify(client.peek(key));
  let isHydrating = false;
  const bootstrapped = (): string => {
    isHydrating = true;
    return JSON.stringify(answerIn(hasAnswers(client.bootstrap) ? client.bootstrap.answers : undefined, key));
  };
  const shown = useSyncExternalStore(client.subscribe, current, bootstrapped);
  const served = useMemo(() => JSON.parse(shown) as Answer, [shown]);
  const answer = withFallback(served, fallback as Json);

  const counts = expose && answer.exposures.length > 0;
  useEffect(() => {
    // The commit that hands the provider another user still renders the last one's answer, which is replaced at once.
    if (counts && (isHydrating || shown === current())) client.expose(served);
  }, [client, served, counts]);

  return answer as Answer<ValueFor<K, Fallback>>;
}
