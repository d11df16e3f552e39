import type { UseFormReturnType } from '@mantine/form';
import type { TimeUnit } from '../description';
import { type Metric, propertyName, type Term, termsOf } from '../metrics';
import { kinds } from './kinds';

/** What a number field holds: text while it is empty or half typed. */
type Typed = number | string;

type TypedTerm = Record<'event' | 'dataset' | 'value' | 'oncePer' | 'distinct', string> & {
  id: number;
  /** Null until a filter is added. */
  filter: string | null;
};

interface Length {
  count: Typed;
  unit: TimeUnit;
}

/** A metric as it is typed. It holds the fields of every kind, so that trying another kind loses nothing. */
export interface Values extends Pick<Metric, 'key' | 'kind' | 'direction'> {
  name: string;
  description: string;
  terms: TypedTerm[];
  after: Length;
  window: Length;
  serverOnly: boolean;
  cap: Typed;
  percentile: Typed;
  per: 'event' | 'unit';
}

export type MetricForm = UseFormReturnType<Values>;

let termsMade = 0;

export function typedTerm(term?: Term): TypedTerm {
  const typed = (text = ''): string => (term?.dataset ? text : propertyName(text));
  return {
    id: termsMade++,
    event: term?.event ?? '',
    dataset: term?.dataset ?? '',
    filter: term?.filter ?? null,
    value: typed(term?.value),
    oncePer: typed(term?.oncePer),
    distinct: term?.distinct ?? '',
  };
}

function lengthOf(duration?: string): Length {
  return duration
    ? { count: parseInt(duration), unit: duration.at(-1) as TimeUnit }
    : { count: '', unit: 'd' };
}

export function valuesOf(metric?: Metric): Values {
  const [first, second, ...more] = metric ? termsOf(metric) : [];
  const quantile = metric?.kind === 'quantile' ? metric : undefined;
  return {
    key: metric?.key ?? '',
    name: metric?.name ?? '',
    description: metric?.description ?? '',
    kind: metric?.kind ?? 'conversion',
    direction: metric?.direction ?? 'increase',
    terms: [first, second, ...more].map(typedTerm),
    after: lengthOf(metric?.after),
    window: lengthOf(metric?.window),
    serverOnly: metric?.serverOnly ?? false,
    cap: (metric && 'cap' in metric ? metric.cap : undefined) ?? '',
    percentile: quantile?.percentile ?? 95,
    per: quantile?.per ?? 'event',
  };
}

export function termsInUse({ kind, terms }: Values): TypedTerm[] {
  return kind === 'funnel' ? terms : terms.slice(0, kind === 'ratio' ? 2 : 1);
}

const pathOf = (name: string): string | undefined =>
  name.trim() ? `properties.${propertyName(name.trim())}` : undefined;

const durationOf = ({ count, unit }: Length): string | undefined =>
  Number(count) === 0 ? undefined : `${Number(count)}${unit}`;

function sourceOf(values: Values): object {
  const { kind, percentile, per, cap } = values;
  const terms = termsInUse(values).map(({ event, dataset, filter, value, oncePer, distinct }) => {
    const read = (text: string): string | undefined => (dataset ? text.trim() || undefined : pathOf(text));
    const step = { ...(dataset ? { dataset } : { event }), filter: filter?.trim() || undefined };
    if (kind === 'funnel') return step;
    if (kind === 'ratio' && distinct) return { ...step, distinct };
    const hasValue = kind === 'ratio' || kinds[kind].property;
    return { ...step, value: hasValue ? read(value) : undefined, oncePer: read(oncePer) };
  });
  if (kind === 'funnel') return { steps: terms };
  if (kind === 'ratio') return { numerator: terms[0], denominator: terms[1] };
  if (kind === 'quantile') return { ...terms[0], percentile: Number(percentile), per };
  return { ...terms[0], cap: kinds[kind].canCap && cap !== '' ? Number(cap) : undefined };
}

/** All that its value depends on. The server judges whether it is whole. */
export function measureOf(values: Values): Metric {
  return {
    key: 'preview',
    kind: values.kind,
    after: durationOf(values.after),
    window: durationOf(values.window),
    serverOnly: values.serverOnly || undefined,
    ...sourceOf(values),
  } as Metric;
}

export function metricOf(values: Values): Metric {
  const { key, name, description, direction } = values;
  return {
    ...measureOf(values),
    key,
    direction,
    name: name.trim() || undefined,
    description: description || undefined,
  };
}
