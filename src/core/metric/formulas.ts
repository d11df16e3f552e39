import { pathText } from '#evaluator';
import { type Metric, termsOf } from './definition.js';

/** What a metric reads, as formulas over its datasets. */
export function formulasOf(metric: Metric): { dataset: string; formulas: string[] }[] {
  return termsOf(metric).map(({ dataset, filter, value, oncePer, distinct }) => {
    if (dataset !== undefined)
      return { dataset, formulas: [filter, value, oncePer].flatMap((text) => text ?? []) };
    const paths = [value, oncePer, distinct].flatMap((path) =>
      path ? pathText('context', path.split('.')) : [],
    );
    return { dataset: 'events', formulas: ['event', ...(filter ? [filter] : []), ...paths] };
  });
}
