import { Injectable, type OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { validate } from '../../core/validate.js';
import { openToApps, parseJson } from '../../infra/http/app-routes.js';
import { sendInBurst } from '../../infra/http/reply-burst.js';
import { bearerToken, type KeyGrant, KeyRing, requireServerKey } from '../team/index.js';
import { type AppRoute, routeOptions, sendTagged } from './app-request.js';
import { Decider, type Reply, type Soon } from './decider.js';
import { Previews } from './preview/previews.js';
import { decideManySchema, decideOneSchema } from './serving.schemas.js';
import { Snapshots } from './snapshots.js';

/** On Fastify directly, since these run in the request path of other products. */
@Injectable()
export class ServingRoutes implements OnModuleInit {
  constructor(
    private readonly host: HttpAdapterHost,
    private readonly keys: KeyRing,
    private readonly snapshots: Snapshots,
    private readonly decider: Decider,
    private readonly previews: Previews,
  ) {}

  onModuleInit(): void {
    const fastify = this.host.httpAdapter.getInstance<FastifyInstance>();
    fastify.register((scope, _options, done) => {
      openToApps(scope, ['/v1/decide/:key', '/v1/decide']);
      scope.post<AppRoute>('/v1/decide/:key', routeOptions, (request, reply) =>
        sendInBurst(reply, this.decideOne(request)),
      );
      scope.post<AppRoute>('/v1/decide', routeOptions, (request, reply) => this.decideMany(request, reply));
      done();
    });
    fastify.get('/v1/config', routeOptions, (request, reply) => this.sendConfig(request, reply));
  }

  private decideOne(request: FastifyRequest<AppRoute>): Soon<Reply> {
    const grant = this.grantOf(request);
    const question = validate(decideOneSchema, parseJson(request.body));
    if (question.trace) requireServerKey(grant, 'ask for a trace');
    return this.decider.one(grant, request.params.key, question);
  }

  private async decideMany(request: FastifyRequest<AppRoute>, reply: FastifyReply): Promise<FastifyReply> {
    const grant = this.grantOf(request);
    const { context, keys, preview } = validate(decideManySchema, parseJson(request.body));
    const opened = preview === undefined ? undefined : this.previews.open(grant.environmentId, preview);
    const answers = Object.fromEntries(await this.decider.many(grant, keys, context, opened?.snapshot));
    sendTagged(request, reply, JSON.stringify({ answers, preview: opened?.preview }));
    return reply;
  }

  private sendConfig(request: FastifyRequest, reply: FastifyReply): void {
    const { environmentId } = requireServerKey(this.grantOf(request), 'download the configuration');
    const { json, etag } = this.snapshots.of(environmentId).config();
    sendTagged(request, reply, json, etag);
  }

  private grantOf(request: FastifyRequest): KeyGrant {
    return this.keys.require(bearerToken(request.headers.authorization));
  }
}
