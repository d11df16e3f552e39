import { Injectable, type OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { Context } from '#evaluator';
import { Refusal } from '../../../core/refusal.js';
import { validate } from '../../../core/validate.js';
import { openToApps, parseJson } from '../../../infra/http/app-routes.js';
import { sendInBurst } from '../../../infra/http/reply-burst.js';
import { bearerToken, type KeyGrant, KeyRing } from '../../team/index.js';
import { type AppRoute, routeOptions, sendTagged } from '../app-request.js';
import { Decider, then } from '../decider.js';
import { contextSchema } from '../serving.schemas.js';
import { evaluationOf, type Failure } from './evaluation.js';

const BULK = '/ofrep/v1/evaluate/flags';
const SINGLE = `${BULK}/:key`;

const requestSchema = z.object({ context: contextSchema.nullish() });

function contextOf({ body }: FastifyRequest<AppRoute>): Context {
  const context = (body?.length ? validate(requestSchema, parseJson(body)).context : undefined) ?? {};
  return context.targetingKey ? { ...context, userId: context.targetingKey } : context;
}

/** OpenFeature's remote evaluation protocol. */
@Injectable()
export class OfrepRoutes implements OnModuleInit {
  constructor(
    private readonly host: HttpAdapterHost,
    private readonly keys: KeyRing,
    private readonly decider: Decider,
  ) {}

  onModuleInit(): void {
    this.host.httpAdapter.getInstance<FastifyInstance>().register((scope, _options, done) => {
      openToApps(scope, [SINGLE, BULK]);
      scope.setErrorHandler<Error, AppRoute>((error, { params }, reply) => {
        if (!(error instanceof Refusal) || error.kind !== 'invalid') throw error;
        const errorCode = error.code === 'json-invalid' ? 'PARSE_ERROR' : 'INVALID_CONTEXT';
        reply.status(400).send({ key: params.key, errorCode, errorDetails: error.message } satisfies Failure);
      });
      scope.post<AppRoute>(SINGLE, routeOptions, (request, reply) => this.single(request, reply));
      scope.post<AppRoute>(BULK, routeOptions, (request, reply) => this.bulk(request, reply));
      done();
    });
  }

  private single(request: FastifyRequest<AppRoute>, reply: FastifyReply): void {
    const { key } = request.params;
    const answered = this.decider.one(this.grantOf(request), key, { context: contextOf(request) });
    sendInBurst(
      reply,
      then(answered, (answer) => {
        const evaluation = evaluationOf(key, answer);
        if ('errorCode' in evaluation) reply.status(evaluation.errorCode === 'FLAG_NOT_FOUND' ? 404 : 400);
        return evaluation;
      }),
    );
  }

  private async bulk(request: FastifyRequest<AppRoute>, reply: FastifyReply): Promise<FastifyReply> {
    const replies = await this.decider.many(this.grantOf(request), undefined, contextOf(request));
    const json = JSON.stringify({ flags: replies.map(([key, answer]) => evaluationOf(key, answer)) });
    sendTagged(request, reply, json);
    return reply;
  }

  private grantOf({ headers }: FastifyRequest): KeyGrant {
    return this.keys.require(
      bearerToken(headers.authorization) ?? (headers['x-api-key'] as string | undefined),
    );
  }
}
