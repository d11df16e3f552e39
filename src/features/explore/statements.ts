import { Injectable } from '@nestjs/common';
import type { Frame } from '../../core/pipeline/rows.js';
import { compile } from '../../core/query/compile.js';
import { duckdb } from '../../core/query/duckdb.js';
import { needsOf } from '../../core/query/supply.js';
import { Settings } from '../../infra/config/settings.js';
import { spool, type Spooled } from '../../infra/files/spool.js';
import type { Session } from '../../infra/warehouse/session.js';
import { Warehouse } from '../../infra/warehouse/warehouse.js';
import { Accelerator, type Routed } from '../acceleration/index.js';
import { explained } from './failures.js';
import type { Job, Step } from './job.js';
import { type Fetched, readRows, type Sink, streamRows, writeCsv } from './read-rows.js';
import { ResultCache } from './result-cache.js';

const CACHED = {
  route: 'cache',
  reason: 'The same plan ran before, and nothing that it reads has changed since.',
} as const;

function addStep(job: Job, { relation }: Frame, way: Routed | typeof CACHED): Step {
  const query = compile('plan' in way ? way.plan : relation, duckdb);
  const step = {
    route: way.route,
    reason: way.reason,
    ...query,
    needs: needsOf(relation),
    tookMs: 0,
    waitedMs: 0,
  };
  job.steps.push(step);
  return step;
}

/** Answers a frame from the cache, a roll-up or raw rows, and adds the step to its job. */
@Injectable()
export class Statements {
  constructor(
    private readonly settings: Settings,
    private readonly warehouse: Warehouse,
    private readonly accelerator: Accelerator,
    private readonly cache: ResultCache,
  ) {}

  async rows(job: Job, frame: Frame): Promise<Fetched> {
    const slot = await this.cache.slot(job, frame);
    const cached = slot?.get();
    if (cached) {
      addStep(job, frame, CACHED);
      return cached;
    }
    return this.execute(job, frame, async (session, step) => {
      // An equal query may have ended while this one waited.
      const meanwhile = slot?.get();
      if (meanwhile) Object.assign(step, CACHED);
      const fetched = meanwhile ?? (await readRows(session, step, frame.columns));
      slot?.set(fetched);
      return fetched;
    });
  }

  async csv(job: Job, frame: Frame): Promise<Spooled> {
    await this.cache.slot(job, frame);
    return this.execute(job, frame, (session, step) =>
      spool(this.settings.dataFolder, async (write) => {
        job.rows = await writeCsv(session, step, frame.columns, write);
      }),
    );
  }

  async stream(job: Job, frame: Frame, sink: Sink): Promise<void> {
    await this.cache.slot(job, frame);
    job.rows = await this.execute(job, frame, (session, step) =>
      streamRows(session, step, frame.columns, sink(frame.columns)),
    );
  }

  /** Adds the step that `rows` would, without running it. */
  async rehearse(job: Job, frame: Frame): Promise<void> {
    const slot = await this.cache.slot(job, frame);
    if (slot?.get()) addStep(job, frame, CACHED);
    else await this.route(job, frame, (routed) => Promise.resolve(addStep(job, frame, routed)), false);
  }

  private route<Result>(
    job: Job,
    { relation }: Frame,
    work: (routed: Routed) => Promise<Result>,
    counts = true,
  ): Promise<Result> {
    return job.request.rollups === false
      ? work({ plan: relation, route: 'raw', reason: 'The request turned roll-ups off.' })
      : this.accelerator.use(relation, work, counts);
  }

  private execute<Result>(
    job: Job,
    frame: Frame,
    work: (session: Session, step: Step) => Promise<Result>,
  ): Promise<Result> {
    return this.route(job, frame, async (routed) => {
      const step = addStep(job, frame, routed);
      const askedAt = performance.now();
      const attempt = async (session: Session): Promise<Result> => {
        const startedAt = performance.now();
        job.progress = await session.progress();
        return work(session, step).finally(() => {
          job.progress = undefined;
          step.tookMs = Math.max(step.tookMs, performance.now() - startedAt);
        });
      };
      return this.warehouse
        .querying(job.signal, attempt)
        .finally(() => (step.waitedMs = performance.now() - askedAt - step.tookMs));
    }).catch((error: unknown) => {
      throw explained(error, job.request);
    });
  }
}
