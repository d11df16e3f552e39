import type { FastifyInstance } from 'fastify';
import { Refusal } from '../../core/refusal.js';

/**
 * Prepares a Fastify scope for routes that apps call with a key. They read no cookies, so any origin may call them.
 * Bodies arrive as bytes whatever their Content-Type, since pages send text/plain to avoid a preflight.
 */
export function openToApps(scope: FastifyInstance, paths: readonly string[]): void {
  scope.removeAllContentTypeParsers();
  // Naming JSON as well spares the usual request a search through the parsers.
  for (const type of ['application/json', '*']) {
    scope.addContentTypeParser(type, { parseAs: 'buffer' }, (_request, bytes, done) => done(null, bytes));
  }

  scope.addHook('onRequest', (request, reply, next) => {
    if (request.headers.origin !== undefined) {
      reply
        .header('access-control-allow-origin', '*')
        .header('access-control-expose-headers', 'etag, retry-after');
    }
    next();
  });

  for (const path of paths) {
    scope.options(path, { config: { access: 'open' } }, (request, reply) =>
      reply
        .header('access-control-allow-headers', request.headers['access-control-request-headers'] ?? '')
        .header('access-control-max-age', '86400')
        .status(204)
        .send(),
    );
  }
}

export function parseJson(bytes: Buffer | undefined): unknown {
  try {
    return JSON.parse(bytes?.toString() ?? '');
  } catch (error) {
    throw new Refusal('invalid', 'json-invalid', `The body is not JSON: ${(error as Error).message}.`);
  }
}
