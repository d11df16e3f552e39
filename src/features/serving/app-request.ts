import { hash } from 'node:crypto';
import type { FastifyReply, FastifyRequest } from 'fastify';

export interface AppRoute {
  Params: { key: string };
  Body: Buffer | undefined;
}

export const routeOptions = { config: { access: 'key' }, bodyLimit: 2 ** 20 } as const;

/** Sends the JSON, or 304 to a caller that has it. Answers depend on the context and on profiles, so their tag is of their text. */
export function sendTagged(
  request: FastifyRequest,
  reply: FastifyReply,
  json: Buffer | string,
  etag = `"${hash('sha256', json, 'base64url')}"`,
): void {
  reply.header('etag', etag).header('cache-control', 'private, no-cache');
  // A proxy that compresses the answer makes the tag weak, so it comes back with a prefix.
  if (request.headers['if-none-match']?.includes(etag)) reply.status(304).send();
  else reply.type('application/json; charset=utf-8').send(json);
}
