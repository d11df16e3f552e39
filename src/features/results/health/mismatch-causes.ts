import { Injectable } from '@nestjs/common';
import { mismatchCause, type Slice } from '../../../core/health/mismatch-cause.js';
import { levelCountsOf, otherLevel, withLevel } from '../../../core/query/experiment/levels.js';
import { periodsOf } from '../../../core/query/experiment/periods.js';
import type { Study } from '../../../core/query/experiment/study.js';
import { unitsOf } from '../../../core/query/experiment/units.js';
import { formatCount, listOf } from '../../../core/report/figures.js';
import type { HealthFinding } from '../../../core/report/schema.js';
import { sum } from '../../../core/stats/moments.js';
import type { Split } from '../../../core/stats/sample-ratio.js';
import { Datasets } from '../../datasets/index.js';
import { Breakdowns } from '../breakdowns/breakdowns.js';
import type { RunStudy } from '../studies.js';

const MOST_DIMENSIONS = 8;
/** A search reads every exposure, so it stands until the number of units has moved by this fraction. */
const STALE_AFTER = 0.05;

function findingOf({ run }: Study, { dimension, value, splits }: Slice): HealthFinding {
  const where = value === null ? `have no ${dimension}` : `have ${dimension} "${value}"`;
  const counts = run.variants.map(
    (key, at) => `${formatCount(sum(splits.map(({ counts }) => counts[at]!)))} in ${key}`,
  );
  return {
    code: 'sample-ratio-cause',
    severity: 'error',
    dimension,
    value,
    message: `The mismatch comes from the units that ${where} (${listOf(counts)}); the rest are split as planned. Look for a crash, a redirect or a lost exposure there, then restart the experiment.`,
  };
}

@Injectable()
export class MismatchCauses {
  private readonly searches = new Map<string, { units: number; findings: Promise<HealthFinding[]> }>();

  constructor(
    private readonly datasets: Datasets,
    private readonly breakdowns: Breakdowns,
  ) {}

  /** For a run of this many units whose sample ratio has failed. */
  of(study: RunStudy, units: number): Promise<HealthFinding[]> {
    const key = `${study.experiment.id} ${study.run.number}`;
    const known = this.searches.get(key);
    if (known && Math.abs(units - known.units) <= STALE_AFTER * known.units) return known.findings;
    const findings = this.search(study);
    this.searches.set(key, { units, findings });
    findings.catch(() => this.searches.delete(key));
    return findings;
  }

  private async search(subject: RunStudy): Promise<HealthFinding[]> {
    const study = { ...subject, metrics: [] };
    const splitsOf = (unitsAt: (cell: number) => number): Split[] =>
      periodsOf(study.run, (cell) => ({ units: unitsAt(cell), samples: [] })).map(({ weights, cells }) => ({
        weights,
        counts: cells.map(({ units }, at) => (weights[at] ? units : 0)),
      }));
    const slices: Slice[] = [];
    for (const dimension of (await this.breakdowns.dimensionsOf(study)).slice(0, MOST_DIMENSIONS)) {
      const levels = await this.datasets.ask(levelCountsOf(withLevel(study, unitsOf(study), dimension)));
      const whole = splitsOf((cell) => sum([...levels.values()].map((counts) => counts[cell] ?? 0)));
      for (const [value, counts] of levels) {
        if (value !== otherLevel)
          slices.push({ dimension, value, whole, splits: splitsOf((cell) => counts[cell] ?? 0) });
      }
    }
    const cause = mismatchCause(slices);
    return cause ? [findingOf(study, cause)] : [];
  }
}
