import { useEffect, useLayoutEffect, useRef } from 'react';
import type { Client } from '../browser/interface.js';
import type { ClientOptions } from '../browser/options.js';
import { unlessBlocked } from '../browser/storage.js';
import type { Context } from '../evaluator/answer.js';
import { unitId } from '../evaluator/bucketing.js';
import { toJson } from '../events/message.js';

/** React 18 warns of a layout effect on the server. */
const useEffectBeforePaint = typeof document === 'undefined' ? useEffect : useLayoutEffect;

function differ(a: object = {}, b: object = {}): boolean {
  return a !== b && unlessBlocked(() => toJson(a)) !== unlessBlocked(() => toJson(b));
}

/** What came from a bootstrap or from `identify` stays, as long as the user does. */
function amended(current: Context, before: object = {}, after: object = {}): object {
  const kept = Object.entries(current).filter(([name]) => !Object.hasOwn(before ?? {}, name));
  const next: Context = { ...Object.fromEntries(kept), ...after };
  return unitId(current.userId ?? next.userId) === unitId(next.userId) ? next : after;
}

/** Passes changes of `context` and `bootstrap` on to the client. */
export function useContextProps(client: Client, options: Partial<ClientOptions> = {}): void {
  const applied = useRef(options);
  useEffectBeforePaint(() => {
    const before = applied.current;
    const { bootstrap, context } = (applied.current = options);
    if (differ(before.bootstrap?.context, bootstrap?.context))
      void client.setContext({ ...bootstrap?.context, ...context }, bootstrap);
    else if (differ(before.context, context))
      void client.setContext(amended(client.context(), before.context, context));
  });
}
