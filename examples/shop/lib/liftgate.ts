import { type Client, createClient } from '@liftgate/sdk';
import { ANONYMOUS_ID_COOKIE } from '@liftgate/sdk/browser';
import { cookies } from 'next/headers';

export const url = process.env.LIFTGATE_URL ?? 'http://127.0.0.1:4400';

const shared = globalThis as { liftgate?: Promise<Client> };

/** One client for the process, however often Next loads this module. It holds rules, and nobody's answers. */
export function serverClient(): Promise<Client> {
  return (shared.liftgate ??= createClient({ url, key: process.env.LIFTGATE_KEY ?? '' }));
}

/** Reading a cookie makes Next render the route for each request and forbid caches to keep it. */
export async function visitor(): Promise<{ anonymousId?: string }> {
  return { anonymousId: (await cookies()).get(ANONYMOUS_ID_COOKIE)?.value };
}
