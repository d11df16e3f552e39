import { fileURLToPath } from 'node:url';
import type { FastifyInstance } from 'fastify';

const root = fileURLToPath(new URL('../../../../sdk/dist', import.meta.url));

/** Serves the browser client to any site. Needs the `sendFile` of a scope that has the static plugin. */
export function serveScriptTag(fastify: FastifyInstance): void {
  fastify.get('/sdk/liftgate.min.js', { config: { access: 'open' } }, (_request, reply) =>
    reply.header('access-control-allow-origin', '*').sendFile('liftgate.min.js', root, { maxAge: '1h' }),
  );
}
