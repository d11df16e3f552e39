import type { StudiedMetric, Study } from '../../../core/query/experiment/study.js';
import { notFound, Refusal } from '../../../core/refusal.js';
import type { Subject } from '../studies.js';

export function chosenMetric({ metrics }: Study, key: string | undefined): StudiedMetric {
  const metric = metrics.find((each) => key === undefined || each.key === key);
  if (metric) return metric;
  if (key === undefined)
    throw new Refusal('conflict', 'no-metric', 'This experiment has no metric. Add one.');
  throw notFound(
    'metric',
    key,
    metrics.map((each) => each.key),
  );
}

export function refuseSwitchback({ experiment }: Subject): void {
  if (!experiment.switchback) return;
  throw new Refusal(
    'conflict',
    'switchback',
    "A switchback's units are blocks of time, which have no attributes, later days or other experiments.",
  );
}
