import { hash } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { DataSource, Raw } from 'typeorm';
import { metricsOf } from '../../core/experiment/roles.js';
import type { Metric } from '../../core/metric/definition.js';
import { Watermarks } from '../datasets/index.js';
import { MetricDatasets, Metrics } from '../metrics/index.js';
import type { Result } from '../results/index.js';
import { BriefEntity } from './brief.entity.js';
import type { Member } from './fleet.js';
import type { Standing } from './standing.js';

@Injectable()
export class Briefs {
  constructor(
    private readonly database: DataSource,
    private readonly metrics: Metrics,
    private readonly metricDatasets: MetricDatasets,
    private readonly watermarks: Watermarks,
  ) {}

  async standings(members: readonly Member[]): Promise<Standing[]> {
    if (members.length === 0) return [];
    const ids = members.map(({ experiment }) => experiment.id);
    const rows = await this.database.manager.findBy(BriefEntity, {
      experimentId: Raw((id) => `${id} = ANY(:ids)`, { ids }),
    });
    const stored = new Map(rows.map((row) => [row.experimentId, row]));
    const places = new Map<number, { metrics: Metric[]; position: number }>();
    const standings = [];
    for (const { environment, experiment } of members) {
      const place = places.get(environment.id) ?? {
        metrics: await this.metrics.list(environment.project),
        position: await this.watermarks.of(environment.id),
      };
      places.set(environment.id, place);
      const used = metricsOf(experiment).map((use) => place.metrics.find(({ key }) => key === use.key));
      const read = await this.metricDatasets.basisOf(
        environment,
        used.filter((metric) => metric !== undefined),
      );
      const basis = {
        definition: hash('sha256', JSON.stringify([experiment.version, used, ...read])),
        position: place.position,
      };
      standings.push({ environment, experiment, basis, stored: stored.get(experiment.id) });
    }
    return standings;
  }

  async save({ experiment, basis }: Standing, result: Result, expiresAt: Date | null): Promise<void> {
    const { run, asOf, summary, variants, progress, shipped } = result;
    const content = {
      ...{ run: run.number, asOf, summary, units: progress.units, daysLeft: progress.daysLeft },
      variants: variants.map(({ key, recommendation }) => ({ key, recommendation })),
      shipped: shipped?.variant ?? null,
    };
    await this.database.manager.upsert(
      BriefEntity,
      { experimentId: experiment.id, ...basis, expiresAt, content },
      ['experimentId'],
    );
  }
}
