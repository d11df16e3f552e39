import type { FastifyInstance } from 'fastify';
import type { DatabaseLink } from '../database/database-link.js';

/**
 * The port opens only once the stores are open and the snapshot is loaded, so an answer means ready too. Without the
 * configuration database the answer is still 200, since a balancer should go on sending decisions and events.
 */
export function serveHealth(fastify: FastifyInstance, link: DatabaseLink): void {
  const open = { config: { access: 'open' } } as const;
  fastify.get('/healthz', open, () => ({ status: 'ok' }));
  fastify.get('/readyz', open, () => {
    const { outage } = link;
    return outage ? { status: 'degraded', code: outage.code, detail: outage.message } : { status: 'ok' };
  });
}
