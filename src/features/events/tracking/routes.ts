import type { FastifyError, FastifyPluginCallback, FastifyRequest } from 'fastify';
import { Refusal } from '../../../core/refusal.js';
import type { KeyGrant, KeyRing } from '../../team/index.js';
import type { RejectionLog } from '../live/rejection-log.js';
import type { Fields } from './fields.js';
import type { Ingest } from './ingest.js';
import { limits } from './limits.js';
import { messageTypes } from './message.js';
import { readBody, requestTooLarge } from './request-body.js';
import { keyInHeader } from './write-key.js';

function batchItems({ batch }: Fields): unknown[] {
  if (Array.isArray(batch)) return batch;
  throw new Refusal('invalid', 'batch-missing', 'The body must be { "batch": [...] }.');
}

/** Segment's tracking API. */
export function trackingRoutes(
  keys: Pick<KeyRing, 'require'>,
  ingest: Ingest,
  rejections: RejectionLog,
): FastifyPluginCallback {
  const senders = new WeakMap<FastifyRequest, KeyGrant>();

  return (fastify, _options, done) => {
    fastify.removeAllContentTypeParsers();
    fastify.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, bytes, parsed) =>
      parsed(null, bytes),
    );

    fastify.addHook('onRequest', (request, reply, next) => {
      reply.header('access-control-allow-origin', '*').header('access-control-expose-headers', 'retry-after');
      const key = keyInHeader(request.headers.authorization);
      if (key) senders.set(request, keys.require(key));
      next();
    });

    fastify.setErrorHandler((error: FastifyError | Refusal, request) => {
      const failure = error.code === 'FST_ERR_CTP_BODY_TOO_LARGE' ? requestTooLarge() : error;
      const sender = senders.get(request);
      if (sender && failure instanceof Refusal && failure.status < 500) {
        rejections.add(sender, [{ reason: failure.message }]);
      }
      throw failure;
    });

    for (const type of ['batch', ...messageTypes]) {
      const options = { config: { access: 'key' }, bodyLimit: limits.requestBytes } as const;
      fastify.post<{ Body: Buffer | undefined }>(`/v1/${type}`, options, async (request) => {
        const receivedAt = Date.now();
        const body = await readBody(request.body, request.headers['content-encoding']?.toLowerCase());
        const sender =
          senders.get(request) ?? keys.require(typeof body.writeKey === 'string' ? body.writeKey : undefined);
        senders.set(request, sender);
        const receipt = await (type === 'batch'
          ? ingest.accept(sender, batchItems(body), body, receivedAt)
          : ingest.accept(sender, [{ ...body, type }], {}, receivedAt));
        return { success: true, ...receipt };
      });

      fastify.options(`/v1/${type}`, { config: { access: 'open' } }, (request, reply) =>
        reply
          .header('access-control-allow-headers', request.headers['access-control-request-headers'] ?? '')
          .header('access-control-max-age', '86400')
          .status(204)
          .send(),
      );
    }
    done();
  };
}
