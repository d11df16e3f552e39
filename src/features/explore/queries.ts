import { Injectable } from '@nestjs/common';
import type { Frame } from '../../core/pipeline/rows.js';
import { limited, type Planned } from '../../core/pipeline/run.js';
import { diagnosticsOf, parsePipeline, pointedAt } from '../../core/pipeline/syntax.js';
import type { Table } from '../../core/pipeline/table.js';
import { Refusal } from '../../core/refusal.js';
import { formatCount } from '../../core/report/figures.js';
import type { Spooled } from '../../infra/files/spool.js';
import { type Job, type Request, routeOf } from './job.js';
import { QueryLog } from './log/query-log.js';
import { Plans } from './plans.js';
import {
  type Answer,
  type CheckRequest,
  type Explanation,
  type Findings,
  MOST_ROWS,
  USUAL_ROWS,
  type Values,
} from './queries.schemas.js';
import { MOST_MEGABYTES, type Sink } from './read-rows.js';
import { RunningQueries } from './running-queries.js';
import type { Scope } from './scope.js';
import { Statements } from './statements.js';
import { type ListRequest, listValues } from './values.js';

/** One row more than is wanted shows whether there are more. */
function shownOf(frame: Frame, { limit = USUAL_ROWS }: Request): Frame {
  return limited(frame, limit + 1);
}

@Injectable()
export class Queries {
  constructor(
    private readonly plans: Plans,
    private readonly statements: Statements,
    private readonly running: RunningQueries,
    private readonly log: QueryLog,
  ) {}

  run(scope: Scope, request: Request, signal?: AbortSignal): Promise<Answer> {
    return this.running.track(scope, request, signal, (job) =>
      this.log.record(job, 'query', this.answer(job)),
    );
  }

  /** As `run`, but it is left out of the log, so that it does not count as a use. */
  warm(scope: Scope, request: Request, signal: AbortSignal): Promise<Answer> {
    return this.running.track(scope, request, signal, (job) => this.answer(job));
  }

  /** The whole file is written before it resolves. */
  export(scope: Scope, request: Request, signal?: AbortSignal): Promise<Spooled> {
    return this.running.track(scope, request, signal, (job) => {
      const file = this.plan(job).then(({ frame }) => this.statements.csv(job, frame));
      return this.log.record(job, 'export', file);
    });
  }

  /** Hands over all the rows, however many. */
  stream(scope: Scope, request: Request, sink: Sink, signal?: AbortSignal): Promise<void> {
    return this.running.track(scope, request, signal, (job) => {
      const done = this.plan(job).then(({ frame }) => this.statements.stream(job, frame, sink));
      return this.log.record(job, 'export', done);
    });
  }

  values(scope: Scope, request: ListRequest, signal?: AbortSignal): Promise<Values> {
    return listValues(request, scope.environment.project.timeZone, (asked) =>
      this.running.track(scope, asked, signal, (job) => this.log.record(job, 'values', this.answer(job))),
    );
  }

  /** The statements whose rows an operator computes on are run. The last one is not. */
  explain(scope: Scope, request: Request, signal?: AbortSignal): Promise<Explanation> {
    return this.running.track(scope, request, signal, async (job) => {
      await this.statements.rehearse(job, shownOf((await this.plan(job)).frame, request));
      return {
        steps: job.steps.map(({ route, reason, sql, parameters }) => ({ route, reason, sql, parameters })),
      };
    });
  }

  async check(scope: Scope, { pipeline: text, viewer }: CheckRequest): Promise<Findings> {
    let isOfNoRows: (at: number) => boolean = () => false;
    try {
      const pipeline = parsePipeline(text, scope.environment.project.timeZone);
      await this.plans.of(scope, pipeline, viewer, ({ columns }) => {
        // An operator is given no rows here, so from now on what one objects to may be only that.
        isOfNoRows = (at) =>
          !pipeline.stages.some(({ kind, from, to }) => kind !== 'operator' && from <= at && at < to);
        return Promise.resolve({ columns, rows: [] });
      });
      return { diagnostics: [] };
    } catch (error) {
      if (!(error instanceof Refusal) || error.kind === 'unavailable') throw error;
      return { diagnostics: diagnosticsOf(error, text).filter(({ from }) => !isOfNoRows(from)) };
    }
  }

  private async answer(job: Job): Promise<Answer> {
    const { limit = USUAL_ROWS } = job.request;
    const { frame, notices, period } = await this.plan(job);
    const { rows, isCut } = await this.statements.rows(job, shownOf(frame, job.request));
    job.rows = Math.min(rows.length, limit);
    if (isCut && rows.length < limit)
      notices.push(
        `Only ${formatCount(rows.length)} rows fit in ${MOST_MEGABYTES} MB. An export has them all.`,
      );
    return {
      columns: [...frame.columns],
      rows: rows.slice(0, limit),
      truncated: isCut || rows.length > limit,
      notices,
      route: routeOf(job)!,
      tookMs: job.elapsedMs(),
      period,
    };
  }

  private async plan(job: Job): Promise<Planned> {
    const { environment } = job.scope;
    const { pipeline, viewer } = job.request;
    try {
      job.parsed = parsePipeline(pipeline, environment.project.timeZone);
      return await this.plans.of(job.scope, job.parsed, viewer, (frame) => this.whole(job, frame));
    } catch (error) {
      throw pointedAt(error, pipeline);
    }
  }

  private async whole(job: Job, frame: Frame): Promise<Table> {
    const { rows, isCut } = await this.statements.rows(job, limited(frame, MOST_ROWS + 1));
    if (!isCut && rows.length <= MOST_ROWS) return { columns: frame.columns, rows };
    throw new Refusal(
      'too-large',
      'too-many-rows',
      `An operator can compute on ${formatCount(MOST_ROWS)} rows and ${MOST_MEGABYTES} MB at most. Group by fewer fields, or by coarser ones.`,
    );
  }
}
