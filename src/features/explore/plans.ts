import { Injectable } from '@nestjs/common';
import type { Frame, World } from '../../core/pipeline/rows.js';
import { type Planned, runPipeline } from '../../core/pipeline/run.js';
import type { Pipeline } from '../../core/pipeline/stages.js';
import type { Table } from '../../core/pipeline/table.js';
import type { Viewer } from '../../core/dataset/viewer.js';
import { membershipOf } from '../../core/query/experiment/membership.js';
import { Refusal } from '../../core/refusal.js';
import { Catalog } from '../catalog/index.js';
import { Studies } from '../results/index.js';
import type { Environment } from '../team/index.js';
import type { Scope } from './scope.js';

type Enrolment = ReturnType<World['enrolment']>;

/** Plans pipelines against an environment as it is now. */
@Injectable()
export class Plans {
  constructor(
    private readonly catalog: Catalog,
    private readonly studies: Studies,
  ) {}

  async of(
    { environment, narrow }: Scope,
    pipeline: Pipeline,
    viewer: Viewer | undefined,
    fetch: (frame: Frame) => Promise<Table>,
  ): Promise<Planned> {
    const { project } = environment;
    const enrolments = new Map<string, Enrolment>();
    const wanted = new Set<string>();
    const world: World = {
      datasets: await this.catalog.models(project, environment),
      timeZone: project.timeZone,
      now: Date.now(),
      viewer: viewer ?? null,
      enrolment: (key) => (wanted.add(key), enrolments.get(key)),
    };
    // Only the planner knows which experiments the formulas name, so each is loaded once it has been missed.
    for (;;) {
      try {
        return await runPipeline(pipeline, narrow?.(world) ?? world, fetch);
      } catch (error) {
        const missed = [...wanted].filter((key) => !enrolments.has(key));
        if (missed.length === 0) throw error;
        for (const key of missed) enrolments.set(key, await this.enrolment(environment, key));
      }
    }
  }

  private async enrolment(environment: Environment, key: string): Promise<Enrolment> {
    try {
      const study = await this.studies.ofRun(environment, key);
      return { unit: study.run.unit, relation: membershipOf(study) };
    } catch (error) {
      if (error instanceof Refusal && error.kind !== 'unavailable') return undefined;
      throw error;
    }
  }
}
