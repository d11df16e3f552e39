'use client';

import {
  type Context,
  createContext,
  createElement,
  type ReactNode,
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import { prepareClient } from '../browser/client.js';
import type { Client } from '../browser/interface.js';
import type { ClientOptions } from '../browser/options.js';
import { unlessBlocked } from '../browser/storage.js';
import { toJson } from '../events/message.js';

export type LiftgateProviderProps = { children?: ReactNode } & (
  | {
      /** The provider makes a client and ends it. Later changes count only in `context` and `bootstrap`. */
      options: ClientOptions;
      client?: undefined;
    }
  | {
      /** A client that you make and close, or one for tests. */
      client: Client;
      options?: undefined;
    }
);

const SHARED = Symbol.for('liftgate.context');

/** Kept on React itself, so that an app that both imports and requires the SDK has one context. */
export const ClientContext = ((createContext as { [SHARED]?: Context<Client | undefined> })[SHARED] ??=
  createContext<Client | undefined>(undefined));

/** React 18 warns of a layout effect on the server. */
const useEffectBeforePaint = typeof document === 'undefined' ? useEffect : useLayoutEffect;

function OwnClient({ options, children }: { options: ClientOptions; children?: ReactNode }): ReactNode {
  const [{ client, connect }] = useState(() => prepareClient(options));
  useEffect(connect, [connect]);

  const context = { ...options?.bootstrap?.context, ...options?.context };
  const wanted = unlessBlocked(() => toJson(context));
  const applied = useRef(wanted);
  useEffectBeforePaint(() => {
    if (wanted === applied.current) return;
    applied.current = wanted;
    void client.setContext(context, options.bootstrap?.answers);
  });

  return createElement(ClientContext.Provider, { value: client }, children);
}

export function LiftgateProvider({ client, options, children }: LiftgateProviderProps): ReactNode {
  return client
    ? createElement(ClientContext.Provider, { value: client }, children)
    : createElement(OwnClient, { options }, children);
}
