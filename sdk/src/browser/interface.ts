import type { Bootstrap } from '../bootstrap.js';
import type { Answer, Context } from '../evaluator/answer.js';
import type { FallbackFor, PublicKey, ValueFor } from '../keys.js';

export type Decide = <Fallback extends FallbackFor<K> = null, K extends PublicKey = PublicKey>(
  key: K,
  fallback?: Fallback,
) => Answer<ValueFor<K, Fallback>>;

export interface Status {
  /** Whether there are answers to read. */
  ready: boolean;
  /** Whether the answers are from an earlier visit or context, or the latest refresh failed. */
  stale: boolean;
  /** What a preview link has made this page show. */
  preview: { experiment: string; variant: string } | null;
  /** Events that wait to be acknowledged. */
  queued: number;
  /** Events that were invalid, in the eyes of this client or of the server. */
  rejected: number;
  /** Events lost to a full queue, a refused request or a closed client. */
  dropped: number;
}

/** No method throws or rejects: problems go to `onError`. */
export interface Client {
  /** Resolves at once with a bootstrap's answers, and otherwise when the first request ends or `startTimeoutMs` has passed. */
  readonly ready: Promise<void>;
  /** What the page was rendered with. */
  readonly bootstrap: Bootstrap | undefined;
  /** Answers from memory and logs the exposures. */
  decide: Decide;
  /** Like `decide`, but logs nothing. */
  peek: Decide;
  /** Logs the exposures of an answer from `peek`, once the user sees it. */
  expose: (answer: Pick<Answer, 'exposures'>) => void;
  track: (event: string, properties?: object) => void;
  page: (properties?: object) => void;
  /** The current context, with its `anonymousId`. */
  context: () => Context;
  /** Adds the user and the attributes to the context. Resolves as `ready` does. */
  identify: (userId: string | number, attributes?: object) => Promise<void>;
  /** Replaces the context, except for the anonymous id. A bootstrap for the same ids answers at once. */
  setContext: (context: object, bootstrap?: Bootstrap) => Promise<void>;
  /** Forgets the context and the anonymous id, in every tab. */
  reset: (context?: object) => Promise<void>;
  /** True releases what was held. False discards it, and erases what was stored. */
  consent: (granted: boolean) => void;
  /** Asks for the answers now. */
  refresh: () => Promise<void>;
  /** Calls the listener when the answers, `ready`, `stale` or `preview` change. Returns a function that ends this. */
  subscribe: (listener: () => void) => () => void;
  /** Resolves to whether the server has acknowledged every event so far, within `flushTimeoutMs`. */
  flush: () => Promise<boolean>;
  /** Flushes, keeps the rest for the next visit, and stops. */
  close: () => Promise<void>;
  status: () => Status;
}
