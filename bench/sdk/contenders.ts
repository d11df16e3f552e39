import { configFor, contenders as bare, experimentsFor, keep } from '../assignment/contenders.js';
import { createClient, type ClientOptions } from '@liftgate/sdk';

export interface Logger {
  /** Returns the value served to a user. */
  decide: (key: string, userId: string) => unknown;
  /** Finishes whatever the calls so far have left to do. */
  settle?: () => Promise<void>;
}

/** Takes each request as the bytes that would go on the wire, and acknowledges it. */
function sink(): NonNullable<ClientOptions['fetch']> {
  const wire = Buffer.alloc(2 ** 20);
  const receipt = new TextEncoder().encode('{"success":true}');
  return (_url, { body }) => {
    wire.write(typeof body === 'string' ? body : '');
    const pieces = [{ value: receipt }];
    const reader = { read: () => pieces.pop() };
    const reply = { status: body ? 200 : 503, headers: new Map(), body: { getReader: () => reader } };
    return Promise.resolve(reply as unknown as Response);
  };
}

async function liftgate(keys: string[], connection: Pick<ClientOptions, 'url' | 'fetch'>): Promise<Logger> {
  const config = configFor(keys);
  const client = await createClient({ ...connection, key: 'key', config, stream: false, onError() {} });
  let calls = 0;
  return {
    decide: (key, userId) => (calls++, keep(client.decide(key, { userId }, '')).value),
    settle: () => {
      if (client.status().queued !== calls) throw new Error('Every unit must have its exposure.');
      calls = 0;
      return client.flush();
    },
  };
}

/** The callback only counts: it queues, serialises and sends nothing. */
async function growthbook(keys: string[]): Promise<Logger> {
  const { GrowthBookClient } = await import('@growthbook/growthbook');
  let untracked = 0;
  const client = new GrowthBookClient({ trackingCallback: () => void untracked-- }).initSync({ payload: {} });
  const experiments = experimentsFor(keys);
  return {
    decide: (key, id) => (
      untracked++,
      keep(client.runInlineExperiment(experiments.get(key)!, { attributes: { id } })).value
    ),
    settle: () =>
      untracked === 0 ? Promise.resolve() : Promise.reject(new Error('A unit was not tracked.')),
  };
}

export const contenders = {
  Liftgate: (keys, url) => liftgate(keys, { url, fetch: sink() }),
  'Liftgate, over HTTP': (keys, url) => liftgate(keys, { url }),
  'flagd-core, which logs nothing': async (keys) => ({ decide: await bare['@openfeature/flagd-core'](keys) }),
  'GrowthBook, with a callback': growthbook,
} satisfies Record<string, (keys: string[], url: string) => Promise<Logger>>;
