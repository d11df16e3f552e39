import { createParamDecorator } from '@nestjs/common';
import type { FastifyReply } from 'fastify';

/** Gives a signal that aborts when the client goes away before it has its answer. */
export const HangUp = createParamDecorator((_: undefined, context): AbortSignal => {
  const { raw } = context.switchToHttp().getResponse<FastifyReply>();
  const controller = new AbortController();
  if (raw.destroyed) controller.abort();
  raw.once('close', () => raw.writableEnded || controller.abort());
  return controller.signal;
});
