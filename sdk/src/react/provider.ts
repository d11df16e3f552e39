'use client';

import { type Context, createContext, createElement, type ReactNode, useEffect, useState } from 'react';
import { prepareClient } from '../browser/client.js';
import type { Client } from '../browser/interface.js';
import type { ClientOptions } from '../browser/options.js';
import { useContextProps } from './use-context-props.js';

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

function OwnClient({ options, children }: { options: ClientOptions; children?: ReactNode }): ReactNode {
  const [{ client, connect }] = useState(() => prepareClient(options));
  useEffect(connect, [connect]);
  useContextProps(client, options);
  return createElement(ClientContext.Provider, { value: client }, children);
}

export function LiftgateProvider({ client, options, children }: LiftgateProviderProps): ReactNode {
  return client
    ? createElement(ClientContext.Provider, { value: client }, children)
    : createElement(OwnClient, { options }, children);
}
