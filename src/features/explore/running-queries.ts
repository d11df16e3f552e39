import { randomUUID } from 'node:crypto';
import { type BeforeApplicationShutdown, Injectable } from '@nestjs/common';
import { Refusal } from '../../core/refusal.js';
import { Settings } from '../../infra/config/settings.js';
import type { Environment } from '../team/index.js';
import type { Job, Request } from './job.js';
import type { RunningQuery } from './queries.schemas.js';
import type { Scope } from './scope.js';

const MOST_AT_ONCE = 500;

const cancelled = (): Refusal => new Refusal('conflict', 'query-cancelled', 'The query was cancelled.');

@Injectable()
export class RunningQueries implements BeforeApplicationShutdown {
  private readonly jobs = new Map<string, { id: string; job: Job; controller: AbortController }>();

  constructor(private readonly settings: Settings) {}

  get isIdle(): boolean {
    return this.jobs.size === 0;
  }

  /** Lists a query while `work` runs, and aborts its signal when it is cancelled or out of time. */
  async track<Result>(
    scope: Scope,
    request: Request,
    caller: AbortSignal | undefined,
    work: (job: Job) => Promise<Result>,
  ): Promise<Result> {
    const { id = randomUUID() } = request;
    const key = `${scope.environment.id} ${id}`;
    if (caller?.aborted) throw cancelled();
    if (this.jobs.has(key))
      throw new Refusal('conflict', 'query-id-taken', `A query "${id}" is running. Choose another id.`);
    if (this.jobs.size >= MOST_AT_ONCE)
      throw new Refusal(
        'unavailable',
        'too-many-queries',
        'Too many queries are waiting. Try again shortly.',
      );

    const controller = new AbortController();
    const start = performance.now();
    const elapsedMs = (): number => Math.round(10 * (performance.now() - start)) / 10;
    const job: Job = {
      scope,
      request,
      startedAt: new Date(),
      elapsedMs,
      signal: controller.signal,
      steps: [],
    };
    const cancel = (): void => controller.abort(cancelled());
    const timer = setTimeout(() => controller.abort(this.outOfTime()), this.settings.queryMs);
    caller?.addEventListener('abort', cancel);
    this.jobs.set(key, { id, job, controller });
    try {
      return await work(job);
    } finally {
      this.jobs.delete(key);
      caller?.removeEventListener('abort', cancel);
      clearTimeout(timer);
    }
  }

  list(environment: Environment): RunningQuery[] {
    return [...this.jobs.values()]
      .filter(({ job }) => job.scope.environment.id === environment.id)
      .map(({ id, job: { scope, request, startedAt, progress } }) => ({
        id,
        pipeline: request.pipeline,
        source: scope.source,
        by: scope.by,
        startedAt: startedAt.toISOString(),
        fraction: progress?.() ?? null,
      }));
  }

  cancel(environment: Environment, id: string): void {
    const running = this.jobs.get(`${environment.id} ${id}`);
    if (!running)
      throw new Refusal('not-found', 'query-not-found', 'No such query is running. It may have ended.');
    running.controller.abort(cancelled());
  }

  beforeApplicationShutdown(): void {
    for (const { controller } of this.jobs.values())
      controller.abort(new Refusal('unavailable', 'shutting-down', 'The server is stopping. Try again.'));
  }

  private outOfTime(): Refusal {
    return new Refusal(
      'too-large',
      'query-timeout',
      `The query was stopped after ${this.settings.queryMs / 1000} s. Narrow it with "during" or "where", or raise LIFTGATE_QUERY_SECONDS.`,
    );
  }
}
