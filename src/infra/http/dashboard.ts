import { fileURLToPath } from 'node:url';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { serveScriptTag } from './script-tag.js';

const root = fileURLToPath(new URL('../../../../dashboard/dist', import.meta.url));

const pageHeaders = {
  'cache-control': 'no-cache',
  'content-security-policy':
    "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; frame-ancestors 'none'; base-uri 'none'",
  'referrer-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
};

/** Serves the built dashboard. Its router reads the path, so every path outside the APIs gets the same page. */
export async function serveDashboard(fastify: FastifyInstance): Promise<void> {
  await fastify.register(fastifyStatic, { root, serve: false });
  serveScriptTag(fastify);
  const open = { config: { access: 'open' } } as const;

  fastify.get<{ Params: { file: string } }>('/assets/:file', open, (request, reply) =>
    reply.sendFile(`assets/${request.params.file}`, { maxAge: '1y', immutable: true }),
  );
  fastify.get('/*', open, (request, reply) =>
    /^\/(api|v1)\//.test(request.url)
      ? reply.callNotFound()
      : reply.headers(pageHeaders).sendFile('index.html', { cacheControl: false }),
  );
}
