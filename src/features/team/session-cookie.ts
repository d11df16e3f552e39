import type {} from '@fastify/cookie';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { SESSION_SECONDS } from './accounts.js';

const NAME = 'liftgate_session';

export function readSession(request: FastifyRequest): string | undefined {
  return request.server.parseCookie(request.headers.cookie ?? '')[NAME];
}

/** An empty secret removes the cookie. */
export function writeSession(reply: FastifyReply, secret: string, secure: boolean): void {
  const options = {
    path: '/api',
    httpOnly: true,
    sameSite: 'strict',
    secure,
    maxAge: secret ? SESSION_SECONDS : 0,
  } as const;
  reply.header('set-cookie', reply.server.serializeCookie(NAME, secret, options));
}

/** SameSite alone would let in a page on another port or subdomain. */
export function isFromAnotherOrigin({ headers }: FastifyRequest): boolean {
  const site = headers['sec-fetch-site'];
  if (site) return site !== 'same-origin' && site !== 'none';
  return headers.origin !== undefined && headers.origin.replace(/^https?:\/\//, '') !== headers.host;
}
