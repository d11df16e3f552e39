import type { FastifyInstance } from 'fastify';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** `key`: the handler asks the key ring for a server or client key. */
    access?: 'open' | 'key';
  }
}

/** Routes under `/api/` pass the access guard. Any other stops the start unless it says who may call it. */
export function refuseUnmarkedRoutes(fastify: FastifyInstance): void {
  fastify.addHook('onRoute', ({ method, url, config }) => {
    if (!url.startsWith('/api/') && !config?.access) {
      throw new Error(`${String(method)} ${url} must set config.access to "open" or "key".`);
    }
  });
}
