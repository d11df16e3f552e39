import { countOf, formatPercentile } from '../../ui/figures';
import { type Metric, propertyName, type Term } from './metrics';

export const timeUnits = { m: 'minute', h: 'hour', d: 'day', w: 'week' };

export type TimeUnit = keyof typeof timeUnits;

function lengthOf(duration: string): string {
  return countOf(parseInt(duration), timeUnits[duration.at(-1) as TimeUnit]);
}

function limitsOf({ filter, oncePer }: Term): string {
  return (filter ? ` where ${filter}` : '') + (oncePer ? ` (once per ${propertyName(oncePer)})` : '');
}

const eventsOf = (term: Term): string => `“${term.event}” events${limitsOf(term)}`;

function amountOf(term: Term): string {
  if (term.distinct) return `number of people with ${eventsOf(term)}`;
  return `${term.value ? propertyName(term.value) : 'number'} of ${eventsOf(term)}`;
}

function measureOf(metric: Metric): string {
  switch (metric.kind) {
    case 'conversion':
      return `Share of units with any “${metric.event}” event${limitsOf(metric)}`;
    case 'retention':
      return `Share of units that come back with any “${metric.event}” event${limitsOf(metric)}`;
    case 'count':
      return `Number of ${eventsOf(metric)} per unit`;
    case 'sum':
      return `Total ${amountOf(metric)} per unit`;
    case 'mean':
      return `Average ${amountOf(metric)}`;
    case 'ratio':
      return `The ${amountOf(metric.numerator)}, divided by the ${amountOf(metric.denominator)}`;
    case 'quantile':
      return `The ${formatPercentile(metric.percentile)} of ${metric.per === 'unit' ? 'each unit’s total' : 'the'} ${amountOf(metric)}`;
    case 'funnel':
      return `Share of units with ${metric.steps.map((step) => `“${step.event}”${limitsOf(step)}`).join(', then ')}`;
  }
}

function windowOf({ after, window }: Metric): string | undefined {
  if (after) return `from ${lengthOf(after)} after exposure${window ? ` for ${lengthOf(window)}` : ''}`;
  return window && `within ${lengthOf(window)} of exposure`;
}

export function describeMetric(metric: Metric): string {
  const cap = 'cap' in metric && metric.cap && `capped at the ${formatPercentile(metric.cap)}`;
  const sender = metric.serverOnly && 'from server keys only';
  return [measureOf(metric), windowOf(metric), cap, sender].filter(Boolean).join(', ');
}

/** What the figure of a mean or a ratio is in, such as `amount per “purchase”`. */
export function unitOfRatio(metric?: Metric): string {
  const nameOf = ({ event, value, distinct }: Term): string =>
    distinct ? 'person' : value ? propertyName(value) : `“${event}”`;
  if (metric?.kind === 'mean') return `${nameOf(metric)} per “${metric.event}”`;
  return metric?.kind === 'ratio' ? `${nameOf(metric.numerator)} per ${nameOf(metric.denominator)}` : 'ratio';
}
