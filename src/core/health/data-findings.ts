import type { Placeholders } from '../query/experiment/placeholders.js';
import type { StudiedMetric } from '../query/experiment/study.js';
import type { MetricTally, Tally } from '../query/experiment/tally.js';
import { countOf, formatPercent, listOf } from '../report/figures.js';
import type { HealthFinding } from '../report/schema.js';
import { sum } from '../stats/moments.js';
import { isDominated } from './dominance.js';

function botFindings({ bots, observed }: Tally): HealthFinding[] {
  if (bots === 0) return [];
  const counted = sum(observed.periods.flatMap(({ cells }) => cells.map(({ units }) => units)));
  return [
    {
      code: 'bots',
      severity: bots > counted ? 'warning' : 'note',
      message: `${countOf(bots, 'unit')} excluded: exposed by a crawler or an automated browser. If these are people, check the userAgent that your app sends.`,
    },
  ];
}

function metricFindings(tally: MetricTally, dominated: boolean): HealthFinding[] {
  const { metric, skippedValues, currencies, largestShare } = tally;
  const messages = {
    'not-numbers':
      skippedValues > 0 &&
      `${countOf(skippedValues, 'event')} added nothing, because the value is missing or not a usable number. Send a plain number such as 12.5, or filter these events out.`,
    'mixed-currencies':
      currencies.length > 1 &&
      `amounts in several currencies, among them ${listOf(currencies)}, are added as if they were one. Convert them before sending, or filter the metric to one currency.`,
    'dominant-unit':
      dominated &&
      `one unit holds ${formatPercent(largestShare ?? 0)} of the total, so the result rests on it. Look for a test account or a wrong amount in the per-unit export, or cap the metric.`,
  };
  return Object.entries(messages).flatMap(([code, message]) =>
    message ? { code, severity: 'warning', metric, message: `${metric}: ${message}` } : [],
  );
}

/** What the counts of a result show about its data. */
export function tallyFindings(tally: Tally): HealthFinding[] {
  return [
    ...botFindings(tally),
    ...tally.metrics.flatMap((metric) => metricFindings(metric, isDominated(metric, tally.observed))),
  ];
}

export function unreadableFindings(metrics: readonly StudiedMetric[]): HealthFinding[] {
  return metrics.flatMap(({ key, fault }) =>
    fault === undefined
      ? []
      : {
          code: 'unreadable-metric',
          severity: 'warning',
          metric: key,
          message: `${key} counts nothing, because its dataset cannot be read. ${fault}`,
        },
  );
}

export function placeholderFindings({ ids, exposures, events }: Placeholders): HealthFinding[] {
  if (ids.length === 0) return [];
  const lost = Object.entries({ exposure: exposures, event: events }).flatMap(([noun, count]) =>
    count > 0 ? countOf(count, noun) : [],
  );
  return [
    {
      code: 'placeholder-ids',
      severity: 'warning',
      message: `${listOf(lost)} came with a placeholder for an id (${ids.map((id) => `"${id}"`).join(', ')}), which names nobody and links no ids. Leave the id out until your app knows it.`,
    },
  ];
}
