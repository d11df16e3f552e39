import type { FastifyInstance, onRequestHookHandler } from 'fastify';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** Lets any site show the page in a frame. */
    framed?: boolean;
  }
}

const deny: onRequestHookHandler = (_request, reply, next) => {
  reply.header('x-frame-options', 'DENY');
  next();
};

/** Covers the pages that libraries add, too. Decisions and events are posted, so they pay nothing for it. */
export function refuseFraming(fastify: FastifyInstance): void {
  fastify.addHook('onRoute', (route) => {
    if (!route.method.includes('GET') || route.config?.framed) return;
    route.onRequest = [route.onRequest ?? [], deny].flat();
  });
}
