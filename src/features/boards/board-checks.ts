import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import type { Board } from '../../core/board/definition.js';
import { pathOf, valuesOf } from '../../core/board/narrowing.js';
import type { Viewer } from '../../core/dataset/viewer.js';
import type { Fault } from '../../core/refusal.js';
import { refuseFaults } from '../../core/validate.js';
import { Queries } from '../explore/index.js';
import type { Environment } from '../team/index.js';

/** Finds on saving what would otherwise fail in front of a reader. */
@Injectable()
export class BoardChecks {
  constructor(private readonly queries: Queries) {}

  /** Only what is new is checked, so that a tile whose dataset has gone does not freeze its board. */
  async ofBoard(
    environment: Environment,
    before: Board | undefined,
    { tiles, filters }: Board,
  ): Promise<void> {
    const faults: Fault[] = [];
    for (const [at, { pipeline }] of tiles.entries()) {
      if (before?.tiles.some((tile) => tile.pipeline === pipeline)) continue;
      faults.push(...(await this.faultsOf(environment, `tiles.${at}.pipeline`, pipeline)));
    }
    for (const [at, filter] of filters.entries()) {
      if (before?.filters.some((known) => isDeepStrictEqual(known, filter))) continue;
      const path = `filters.${at}.field`;
      if (pathOf(filter)) faults.push(...(await this.faultsOf(environment, path, valuesOf(filter))));
      else
        faults.push({
          path,
          message: 'Give a field such as properties.country. For a formula, add a dimension to the dataset',
        });
    }
    refuseFaults(faults);
  }

  async ofViewer(environment: Environment, viewer: Viewer | null): Promise<void> {
    if (!viewer) return;
    const faults: Fault[] = [];
    for (const [at, filter] of viewer.filters.entries()) {
      const alone = { ...viewer, filters: [filter], masked: [] };
      faults.push(
        ...(await this.faultsOf(
          environment,
          `viewer.filters.${at}.condition`,
          `from ${filter.dataset} | measure count()`,
          alone,
        )),
      );
    }
    for (const [at, { dataset, field }] of viewer.masked.entries())
      faults.push(
        ...(await this.faultsOf(
          environment,
          `viewer.masked.${at}.field`,
          `from ${dataset} | select ${field}`,
          { ...viewer, filters: [], masked: [{ dataset, field }] },
        )),
      );
    refuseFaults(faults);
  }

  private async faultsOf(
    environment: Environment,
    path: string,
    pipeline: string,
    viewer?: Viewer,
  ): Promise<Fault[]> {
    const { diagnostics } = await this.queries.check(
      { environment, source: 'board', by: 'Liftgate' },
      { pipeline, viewer },
    );
    return diagnostics.flatMap(({ severity, message }) => (severity === 'error' ? { path, message } : []));
  }
}
