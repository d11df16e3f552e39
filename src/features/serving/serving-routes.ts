import { Injectable, type OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Answer } from '#evaluator';
import { Refusal } from '../../core/refusal.js';
import { validate } from '../../core/validate.js';
import { openToApps, parseJson } from '../../infra/http/app-routes.js';
import { sendInBurst } from '../../infra/http/reply-burst.js';
import { ExposureLog } from '../events/index.js';
import { bearerToken, type KeyGrant, KeyRing } from '../team/index.js';
import { decideManySchema, decideOneSchema } from './serving.schemas.js';
import { Snapshots } from './snapshots.js';

interface Route {
  Params: { key: string };
  Body: Buffer | undefined;
}

const options = { config: { access: 'key' }, bodyLimit: 2 ** 20 } as const;

/** On Fastify directly and without a promise, since these run in the request path of other products. */
@Injectable()
export class ServingRoutes implements OnModuleInit {
  constructor(
    private readonly host: HttpAdapterHost,
    private readonly keys: KeyRing,
    private readonly snapshots: Snapshots,
    private readonly exposures: ExposureLog,
  ) {}

  onModuleInit(): void {
    const fastify = this.host.httpAdapter.getInstance<FastifyInstance>();
    fastify.register((scope, _options, done) => {
      openToApps(scope, ['/v1/decide/:key', '/v1/decide']);
      scope.post<Route>('/v1/decide/:key', options, (request, reply) =>
        sendInBurst(reply, this.decideOne(request)),
      );
      scope.post<Route>('/v1/decide', options, (request, reply) =>
        sendInBurst(reply, this.decideMany(request)),
      );
      done();
    });
    fastify.get('/v1/config', options, (request, reply) => this.sendConfig(request, reply));
  }

  private decideOne(request: FastifyRequest<Route>): Answer<unknown> {
    const { environmentId, kind } = this.grantOf(request);
    const { context, fallback, log } = validate(decideOneSchema, parseJson(request.body));
    const answer = this.snapshots
      .of(environmentId)
      .evaluators[kind].decide(request.params.key, context, fallback);
    if (log !== false)
      for (const exposure of answer.exposures) this.exposures.add(environmentId, kind, exposure);
    return answer;
  }

  private decideMany(request: FastifyRequest<Route>): { answers: Record<string, Answer<unknown>> } {
    const { environmentId, kind } = this.grantOf(request);
    const evaluator = this.snapshots.of(environmentId).evaluators[kind];
    const { context, keys = evaluator.keys } = validate(decideManySchema, parseJson(request.body));
    return { answers: Object.fromEntries(keys.map((key) => [key, evaluator.decide(key, context)])) };
  }

  private sendConfig(request: FastifyRequest, reply: FastifyReply): void {
    const { environmentId, kind } = this.grantOf(request);
    if (kind !== 'server') {
      throw new Refusal(
        'forbidden',
        'server-key-required',
        'Only a server key may download the configuration.',
      );
    }
    const { json, etag } = this.snapshots.of(environmentId);
    reply.header('etag', etag).header('cache-control', 'private, no-cache');
    // A proxy that compresses the answer makes the tag weak, so it comes back with a prefix.
    if (request.headers['if-none-match']?.includes(etag)) reply.status(304).send();
    else reply.type('application/json; charset=utf-8').send(json);
  }

  private grantOf(request: FastifyRequest): KeyGrant {
    return this.keys.require(bearerToken(request.headers.authorization));
  }
}
