import { type Dataset, fieldOf, isQuantity } from '../fields';
import type { Grain } from '../result/result';
import { kinds, type Question } from './question';

/** It is often the most frequent event, but nothing that a user chose to do. */
const EXPOSURE_EVENT = 'Experiment Viewed';

export const ranges = {
  'last 60 minutes': 'minute',
  'last 24 hours': 'hour',
  'last 7 days': 'day',
  'last 30 days': 'day',
  'last 90 days': 'day',
  'last 26 weeks': 'week',
  'last 12 months': 'month',
} as const satisfies Record<string, Grain>;

export function rangeOf(first: string, final: string): string {
  return `"${first}" to "${final}"`;
}

export function datesIn(range: string): string[] | undefined {
  return /^"([\d-]+)" to "([\d-]+)"$/.exec(range)?.slice(1);
}

function grainFor(range: string): Grain {
  const [first, final] = datesIn(range)?.map(Date.parse) ?? [];
  if (first === undefined || final === undefined) return (ranges as Record<string, Grain>)[range] ?? 'month';
  const days = (final - first) / 86_400_000;
  return days < 3 ? 'hour' : days < 120 ? 'day' : days < 730 ? 'week' : 'month';
}

/** A date has no hours. */
export function grainOf(dataset: Dataset, field: string, range: string): Grain {
  const grain = grainFor(range);
  return fieldOf(dataset, field)?.type === 'date' && (grain === 'hour' || grain === 'minute') ? 'day' : grain;
}

/** A new range, with buckets of time to suit it. */
export function withRange({ rows, columns }: Question, dataset: Dataset, range: string): Partial<Question> {
  const suit = (dimensions: Question['rows']): Question['rows'] =>
    dimensions.map((each) =>
      each.field === dataset.time ? { ...each, grain: grainOf(dataset, each.field, range) } : each,
    );
  return { range, rows: suit(rows), columns: suit(columns) };
}

export function kindsFor(dataset: Dataset): Question['kind'][] {
  const hasBehaviour =
    dataset.time !== null && fieldOf(dataset, 'event') && Object.keys(dataset.units).length > 0;
  return hasBehaviour ? [...kinds] : ['trend', 'histogram'];
}

export function analysesFor({ kind, measures, rows, columns, range }: Question): Question['analysis'][] {
  const buckets = [...rows, ...columns].filter(({ grain }) => grain).length;
  if (kind !== 'trend' || measures.length !== 1) return [];
  if (buckets === 0) return range ? ['compare'] : [];
  return buckets === 1 ? ['forecast', 'anomalies'] : [];
}

/** Fills in what is not set, so that every kind of question starts with an answer. `events` has the most frequent first. */
export function completed(set: Partial<Question>, dataset: Dataset, events: readonly string[]): Question {
  const { key, time, fields, builtIn } = dataset;
  // An imported table is often of the past.
  const range =
    time === null ? '' : (set.range ?? (builtIn || fieldOf(dataset, 'event') ? 'last 30 days' : ''));
  const actions = events.filter((event) => event !== EXPOSURE_EVENT);
  const [start = ''] = actions;
  return {
    event: '',
    measures: [{ aggregate: 'count' }],
    rows: time === null ? [] : [{ field: time, grain: grainOf(dataset, time, range) }],
    columns: [],
    filters: [],
    analysis: 'none',
    steps: actions.slice(0, 2),
    within: 7,
    start,
    back: start,
    every: 'week',
    value: fields.find(isQuantity)?.path ?? '',
    scale: 'linear',
    user: '',
    ...set,
    kind: kindsFor(dataset).find((kind) => kind === set.kind) ?? 'trend',
    dataset: key,
    range,
  };
}
