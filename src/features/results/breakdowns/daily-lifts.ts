import { Injectable } from '@nestjs/common';
import { DAY_MS } from '../../../core/metric/duration.js';
import type { StudiedMetric } from '../../../core/query/experiment/study.js';
import { tallyOf } from '../../../core/query/experiment/tally.js';
import { countOf, listOf } from '../../../core/report/figures.js';
import { Datasets } from '../../datasets/index.js';
import { runningReport } from '../plan.js';
import type { RunStudy } from '../studies.js';
import type { Days } from './breakdowns.schemas.js';
import { chosenMetric, refuseSwitchback } from './chosen.js';

/** Exposures may be older than their run, so even a new one is asked for some days. */
const FEWEST_DAYS = 14;
const MOST_DAYS = 28;

/** As in "days 1 to 3 and 7". */
function nameDays(days: readonly number[]): string {
  const starts = days.filter((day) => !days.includes(day - 1));
  const ends = days.filter((day) => !days.includes(day + 1));
  const spans = starts.map((start, at) => (start === ends[at] ? String(start) : `${start} to ${ends[at]}`));
  return `${days.length === 1 ? 'day' : 'days'} ${listOf(spans)}`;
}

function summarise(days: Days['days'], treatments: readonly string[]): string {
  if (days.length === 0) return "No day that a unit has finished holds any of this metric's events yet.";
  const sentences = treatments.map((variant, at) => {
    const clauses = (['better', 'worse'] as const).flatMap((verdict) => {
      const found = days.filter(({ metric }) => metric.comparisons[at]?.verdict === verdict);
      return found.length > 0 ? `${verdict} on ${nameDays(found.map(({ day }) => day))}` : [];
    });
    return clauses.length > 0
      ? `${variant} is ${listOf(clauses)}`
      : `no single day shows a clear change for ${variant}`;
  });
  return `In the ${countOf(days.length, 'day')} after a unit's first exposure, ${sentences.join('; ')}.`;
}

/** A metric on each day since a unit's first exposure, which shows an effect that wears off or builds up. */
@Injectable()
export class DailyLifts {
  constructor(private readonly datasets: Datasets) {}

  async of(study: RunStudy, key: string | undefined): Promise<Days> {
    refuseSwitchback(study);
    const { run, asOf } = study;
    const metric = chosenMetric(study, key);
    const age = Math.floor((asOf.getTime() - Date.parse(run.startedAt)) / DAY_MS);
    const metrics = Array.from(
      { length: Math.min(MOST_DAYS, Math.max(FEWEST_DAYS, age)) },
      (_, day): StudiedMetric => ({
        ...metric,
        role: 'exploratory',
        margin: undefined,
        after: `${day}d`,
        window: '1d',
        cutoff: asOf,
      }),
    );
    const { observed } = await this.datasets.ask(tallyOf({ ...study, metrics, varianceReduction: false }));
    // Empty days at the end would only widen the others' intervals.
    const last = runningReport(observed, run).metrics.findLastIndex(({ comparisons }) =>
      comparisons.some(({ mean, controlMean }) => mean || controlMean),
    );
    const report = runningReport({ ...observed, goals: observed.goals.slice(0, last + 1) }, run);
    const days = report.metrics.map((each, at) => ({ day: at + 1, metric: each }));
    const treatments = run.variants.filter((variant) => variant !== run.control);
    return {
      run: run.number,
      metric: metric.key,
      control: run.control,
      summary: summarise(days, treatments),
      days,
    };
  }
}
