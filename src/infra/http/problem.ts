import { STATUS_CODES } from 'node:http';
import { type ArgumentsHost, Catch, type ExceptionFilter, HttpException, Logger } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { Refusal } from '../../core/refusal.js';
import type { DatabaseLink } from '../database/database-link.js';

/** RFC 9457. */
export const problemSchema = z
  .object({
    title: z.string(),
    status: z.int(),
    code: z.string().describe('Stable, for programs.'),
    detail: z.string().describe('What is wrong and what to do, for people.'),
    faults: z.array(z.object({ path: z.string(), message: z.string() })).optional(),
  })
  .meta({ id: 'Problem' });

export type Problem = z.output<typeof problemSchema>;

const logger = new Logger('Http');

function problem(status: number, detail: string, code?: string): Problem {
  const title = STATUS_CODES[status] ?? 'Error';
  return { title, status, code: code ?? title.toLowerCase().replaceAll(' ', '-'), detail };
}

function toProblem(error: unknown): Problem {
  if (error instanceof Refusal) {
    return { ...problem(error.status, error.message, error.code), faults: error.faults?.slice() };
  }
  const status =
    error instanceof HttpException ? error.getStatus() : (error as { statusCode?: number }).statusCode;
  if (status !== undefined && status < 500) return problem(status, (error as Error).message);
  logger.error(error);
  return problem(500, "Something failed in the server. The cause is in the server's log.");
}

/** Answers whatever a route throws, whether it is a controller's or registered on Fastify directly. */
@Catch()
export class ProblemFilter implements ExceptionFilter {
  constructor(private readonly link: DatabaseLink) {}

  async catch(error: unknown, host: ArgumentsHost): Promise<void> {
    let body = toProblem(error);
    const outage = body.status === 500 && (await this.link.findOutage());
    if (outage) body = toProblem(outage);
    const reply = host.switchToHttp().getResponse<FastifyReply>();
    if (body.status === 503) reply.header('retry-after', '1');
    reply.status(body.status).type('application/problem+json').send(body);
  }
}
