import { setImmediate } from 'node:timers/promises';
import type { FastifyError, FastifyPluginCallback, FastifyRequest } from 'fastify';
import { Refusal } from '../../../core/refusal.js';
import { openToApps } from '../../../infra/http/app-routes.js';
import { Turnstile } from '../../../infra/warehouse/turnstile.js';
import type { KeyGrant, KeyRing } from '../../team/index.js';
import type { RejectionLog } from '../live/rejection-log.js';
import { expandExposures } from './exposure-rows.js';
import type { Fields } from './fields.js';
import type { Ingest, Receipt } from './ingest.js';
import { limits } from './limits.js';
import { messageTypes } from './message.js';
import { readBody, requestTooLarge } from './request-body.js';
import { keyInHeader } from './write-key.js';

interface Upload {
  Body: Buffer | undefined;
}

const calls = ['batch', ...messageTypes];
/** Segment's browser library shortens a call to its first letter. */
const pathsOf = (call: string): string[] => [`/v1/${call}`, `/v1/${call[0]}`];

function batchItems({ batch, exposures }: Fields): unknown[] {
  if (Array.isArray(batch)) return exposures === undefined ? batch : expandExposures(exposures).concat(batch);
  throw new Refusal('invalid', 'batch-missing', 'The body must be { "batch": [...] }.');
}

/** Segment's tracking API. */
export function trackingRoutes(
  keys: Pick<KeyRing, 'require'>,
  ingest: Ingest,
  rejections: RejectionLog,
): FastifyPluginCallback {
  const senders = new WeakMap<FastifyRequest, KeyGrant>();
  // One body is parsed in each turn of the event loop, so that a burst holds up neither commits nor decisions.
  const turns = new Turnstile(1);

  const accept = async (call: string, request: FastifyRequest<Upload>): Promise<Receipt> => {
    const receivedAt = Date.now();
    await turns.run(setImmediate);
    const body = await readBody(request.body, request.headers['content-encoding']?.toLowerCase());
    const sender =
      senders.get(request) ?? keys.require(typeof body.writeKey === 'string' ? body.writeKey : undefined);
    senders.set(request, sender);
    return call === 'batch'
      ? ingest.accept(sender, batchItems(body), body, receivedAt)
      : ingest.accept(sender, [{ ...body, type: call }], {}, receivedAt);
  };

  return (fastify, _options, done) => {
    openToApps(fastify, calls.flatMap(pathsOf));

    fastify.addHook('onRequest', (request, _reply, next) => {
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

    for (const call of calls) {
      const options = { config: { access: 'key' }, bodyLimit: limits.requestBytes } as const;
      for (const path of pathsOf(call)) {
        fastify.post<Upload>(path, options, async (request) => ({
          success: true,
          ...(await accept(call, request)),
        }));
      }
    }
    done();
  };
}
