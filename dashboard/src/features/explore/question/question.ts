import { listOf, objectOf, oneOf, ordinal, text } from '../../../shell/search';
import { type Grain, grains } from '../result/result';

export const kinds = ['trend', 'funnel', 'retention', 'histogram', 'timeline'] as const;
export const analyses = ['none', 'forecast', 'anomalies', 'compare'] as const;
export const aggregates = ['count', 'distinct', 'sum', 'mean', 'median', 'p95', 'min', 'max'] as const;
export const tests = [
  'is',
  'isNot',
  'contains',
  'startsWith',
  'endsWith',
  'atLeast',
  'above',
  'atMost',
  'below',
  'isTrue',
  'isNotTrue',
  'fromDate',
  'beforeDate',
  'isSet',
  'isMissing',
] as const;

export interface Dimension {
  field: string;
  grain?: Grain;
}

/** Without a field it counts rows, and without an aggregate it is one of the dataset's own measures. */
export interface Measure {
  field?: string;
  aggregate?: (typeof aggregates)[number];
}

/** Without a test, the field is a whole condition. */
export interface Filter {
  field: string;
  test?: (typeof tests)[number];
  values?: string[];
}

/** What the builder has set. It is kept in the URL, and written as a pipeline. */
export interface Question {
  kind: (typeof kinds)[number];
  dataset: string;
  /** What follows `during`. Empty for all time. */
  range: string;
  /** Empty for all events. */
  event: string;
  measures: Measure[];
  rows: Dimension[];
  columns: Dimension[];
  filters: Filter[];
  /** The operator that a trend ends with. One that does not suit it is left out. */
  analysis: (typeof analyses)[number];
  steps: string[];
  /** The days in which a funnel must be finished. */
  within: number;
  start: string;
  back: string;
  every: 'day' | 'week' | 'month';
  /** The histogram's field. */
  value: string;
  scale: 'linear' | 'log';
  user: string;
}

const dimensions = listOf(objectOf<Dimension>({ field: text, grain: oneOf(grains) }, 'field'));

export const questionIn = objectOf<Partial<Question>>({
  kind: oneOf(kinds),
  dataset: text,
  range: text,
  event: text,
  measures: listOf(objectOf<Measure>({ field: text, aggregate: oneOf(aggregates) })),
  rows: dimensions,
  columns: dimensions,
  filters: listOf(objectOf<Filter>({ field: text, test: oneOf(tests), values: listOf(text) }, 'field')),
  analysis: oneOf(analyses),
  steps: listOf(text),
  within: ordinal,
  start: text,
  back: text,
  every: oneOf(['day', 'week', 'month']),
  value: text,
  scale: oneOf(['linear', 'log']),
  user: text,
});
