import { Injectable } from '@nestjs/common';
import {
  placeholderFindings,
  tallyFindings,
  unreadableFindings,
} from '../../../core/health/data-findings.js';
import { placeholdersOf } from '../../../core/query/experiment/placeholders.js';
import type { Tally } from '../../../core/query/experiment/tally.js';
import type { Health, HealthFinding, Report } from '../../../core/report/schema.js';
import { sum } from '../../../core/stats/moments.js';
import { Datasets } from '../../datasets/index.js';
import type { RunStudy } from '../studies.js';
import { MismatchCauses } from './mismatch-causes.js';
import { StoppedEvents } from './stopped-events.js';

const severities = ['error', 'warning', 'note'];

/** Adds to a report's health what only the stored events can show. */
@Injectable()
export class Checkup {
  constructor(
    private readonly datasets: Datasets,
    private readonly causes: MismatchCauses,
    private readonly stopped: StoppedEvents,
  ) {}

  async of(
    study: RunStudy,
    tally: Tally,
    { health, variants }: Report,
    notices: HealthFinding[],
  ): Promise<Health> {
    const units = sum(variants.map((variant) => variant.units));
    const findings = [
      ...health.findings,
      ...(health.sampleRatio.ok ? [] : await this.causes.of(study, units)),
      ...(study.shipment ? [] : unreadableFindings(study.metrics)),
      ...tallyFindings(tally),
      ...(await this.stopped.of(study)),
      ...placeholderFindings(await this.datasets.ask(placeholdersOf(study))),
      ...notices,
    ].sort((a, b) => severities.indexOf(a.severity) - severities.indexOf(b.severity));
    return { ...health, findings, warnings: findings.map(({ message }) => message) };
  }
}
