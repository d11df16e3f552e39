import { pathText } from '#evaluator';
import { type Metric, termsOf } from './definition.js';

/** What a metric reads, as formulas over its datasets. */
export function formulasOf(metric: Metric): { dataset: string; formulas: string[] }[] {
  return termsOf(metric).map(({ filter, value, oncePer, distinct }) => ({
    dataset: 'events',
    formulas: [
      'event',
      ...(filter ? [filter] : []),
      ...[value, oncePer, distinct].flatMap((path) => (path ? pathText('context', path.split('.')) : [])),
    ],
  }));
}
