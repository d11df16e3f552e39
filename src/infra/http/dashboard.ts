import { fileURLToPath } from 'node:url';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { serveScriptTag } from './script-tag.js';

const root = fileURLToPath(new URL('../../../../dashboard/dist', import.meta.url));

const POLICY = "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; base-uri 'none'";

function sendPage(reply: FastifyReply, file: string, policy: string): FastifyReply {
  return reply
    .headers({
      'cache-control': 'no-cache',
      'content-security-policy': policy,
      'referrer-policy': 'same-origin',
      'x-content-type-options': 'nosniff',
    })
    .sendFile(file, { cacheControl: false });
}

/** Serves the built dashboard. Its router reads the path, so every path outside the APIs gets the same page. */
export async function serveDashboard(fastify: FastifyInstance): Promise<void> {
  await fastify.register(fastifyStatic, { root, serve: false });
  serveScriptTag(fastify);
  const open = { config: { access: 'open' } } as const;

  fastify.get<{ Params: { file: string } }>('/assets/:file', open, (request, reply) =>
    reply.sendFile(`assets/${request.params.file}`, { maxAge: '1y', immutable: true }),
  );
  // An app of its own, so that no click inside another site's frame can lead into the dashboard.
  fastify.get('/embed', { config: { access: 'open', framed: true } }, (_request, reply) =>
    sendPage(reply, 'embed.html', POLICY),
  );
  fastify.get('/*', open, (request, reply) =>
    /^\/(api|v1)\//.test(request.url)
      ? reply.callNotFound()
      : sendPage(reply, 'index.html', `${POLICY}; frame-ancestors 'none'`),
  );
}
