import type { FastifyReply } from 'fastify';

let waiting: { reply: FastifyReply; body: unknown }[] = [];

function sendWaiting(): void {
  const burst = waiting;
  waiting = [];
  for (const { reply, body } of burst) reply.send(body);
}

/**
 * Sends the reply at the end of this turn of the event loop, with the others of that turn. Waking a sleeping
 * reader is the dearest part of a small write, and a burst pays for it once. A promise is waited for.
 */
export function sendInBurst(reply: FastifyReply, body: unknown): void {
  if (body instanceof Promise)
    body.then(
      (value) => sendInBurst(reply, value),
      (error) => reply.send(error),
    );
  else if (waiting.push({ reply, body }) === 1) setImmediate(sendWaiting);
}
