import type { FastifyInstance } from 'fastify';

/** The port opens only once the stores are open and the snapshot is loaded, so an answer means ready too. */
export function serveHealth(fastify: FastifyInstance): void {
  for (const path of ['/healthz', '/readyz']) {
    fastify.get(path, { config: { access: 'open' } }, () => ({ status: 'ok' }));
  }
}
