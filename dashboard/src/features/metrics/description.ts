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

const sourceOf = ({ event, dataset }: Term): string => `“${event ?? dataset}”`;
const eventOf = (term: Term): string => `${sourceOf(term)} ${term.dataset ? 'row' : 'event'}`;
const eventsOf = (term: Term): string => `${eventOf(term)}s${limitsOf(term)}`;

function amountOf(term: Term): string {
  if (term.distinct) return `number of people with ${eventsOf(term)}`;
  return `${term.value ? propertyName(term.value) : 'number'} of ${eventsOf(term)}`;
}

function measureOf(metric: Metric): string {
  switch (metric.kind) {
    case 'conversion':
      return `Share of units with any ${eventOf(metric)}${limitsOf(metric)}`;
    case 'retention':
      return `Share of units that come back with any ${eventOf(metric)}${limitsOf(metric)}`;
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
      return `Share of units with ${metric.steps.map((step) => sourceOf(step) + limitsOf(step)).join(', then ')}`;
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
  const nameOf = (term: Term): string =>
    term.distinct ? 'person' : term.value ? propertyName(term.value) : sourceOf(term);
  if (metric?.kind === 'mean') return `${nameOf(metric)} per ${sourceOf(metric)}`;
  return metric?.kind === 'ratio' ? `${nameOf(metric.numerator)} per ${nameOf(metric.denominator)}` : 'ratio';
}
