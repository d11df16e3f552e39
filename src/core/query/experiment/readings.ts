import { type Term, termsOf } from '../../metric/definition.js';
import { DAY_MS, millisecondsOf } from '../../metric/duration.js';
import { call, choice, column, type Expression, later, value, when } from '../expression.js';
import type { Reading } from '../samples/index.js';
import { type Part, Parts, type Span, type Stream, type Total } from './parts.js';
import type { StudiedMetric, Study } from './study.js';

/** How far before its first exposure a unit's history is read. */
export const HISTORY_MS = 14 * DAY_MS;

const history: Span = { from: -HISTORY_MS, until: 0, cutoff: null };

/** The names of the parts that the health checks read of a term's events. */
export interface Tallied {
  readonly count: string;
  /** Only for a term with a value. */
  readonly amounts?: { added: string; lowCurrency: string; highCurrency: string };
}

export interface MetricReading extends Reading {
  readonly terms: readonly Tallied[];
  /** Which units it counts. Undefined for all. */
  readonly maturity: Expression | undefined;
}

type Ask = (term: Term, total: Total) => Expression;

const orZero = (total: Expression): Expression => call('coalesce', total, value(0));
const indicator = (condition: Expression): Expression => choice([[condition, value(1)]], value(0));
const count = (ask: Ask, term: Term): Expression => orZero(ask(term, { of: 'count' }));
const any = (ask: Ask, term: Term): Expression => indicator(call('less', value(0), count(ask, term)));

function amount(ask: Ask, term: Term): Expression {
  if (term.distinct) return orZero(call('itemCount', ask(term, { of: 'members', unit: term.distinct })));
  return term.value === undefined ? count(ask, term) : orZero(ask(term, { of: 'sum', value: term.value }));
}

/** Each step is taken as early as it can be. One event cannot be two steps, so a repeated name must come later. */
function finishes(ask: Ask, steps: readonly Term[]): Expression {
  const earliest = (at: number): Expression => {
    const before = at === 1 ? ask(steps[0]!, { of: 'first' }) : reached(at - 1);
    const isRepeat = steps
      .slice(0, at)
      .some(({ event, dataset }) => event === steps[at]!.event && dataset === steps[at]!.dataset);
    return isRepeat ? later(before, 1) : before;
  };
  const reached = (at: number): Expression =>
    call('leastFrom', ask(steps[at]!, { of: 'times' }), earliest(at));
  const last = steps.length - 1;
  return indicator(call('atLeast', ask(steps[last]!, { of: 'last' }), earliest(last)));
}

/** What each kind of metric asks of a unit's events in its window, and of those `before` its exposure. */
function measure(metric: StudiedMetric, during: Ask, before: Ask | undefined): Reading {
  const past = (...measures: ((ask: Ask) => Expression)[]): Expression[] =>
    before ? measures.map((each) => each(before)) : [];
  const ratio = (y: (ask: Ask) => Expression, d: (ask: Ask) => Expression): Reading => ({
    type: 'ratio',
    y: y(during),
    d: d(during),
    covariates: past(y, d),
  });
  switch (metric.kind) {
    case 'conversion':
    case 'retention':
      return { type: 'proportion', y: any(during, metric), covariates: past((ask) => any(ask, metric)) };
    case 'funnel':
      return {
        type: 'proportion',
        y: finishes(during, metric.steps),
        covariates: past((ask) => any(ask, metric.steps.at(-1)!)),
      };
    case 'count':
    case 'sum':
      return {
        type: 'mean',
        y: amount(during, metric),
        covariates: past((ask) => amount(ask, metric)),
        ...(metric.cap && { capLevel: metric.cap / 100, capsCovariates: true }),
      };
    case 'mean':
      return ratio(
        (ask) => amount(ask, metric),
        (ask) => orZero(ask(metric, { of: 'added', value: metric.value })),
      );
    case 'ratio':
      return ratio(
        (ask) => amount(ask, metric.numerator),
        (ask) => amount(ask, metric.denominator),
      );
    case 'quantile': {
      const quantile = { type: 'quantile', level: metric.percentile / 100, covariates: [] } as const;
      return metric.per === 'unit'
        ? { ...quantile, y: amount(during, metric) }
        : { ...quantile, y: value(0), items: during(metric, { of: 'amounts', value: metric.value }) };
    }
  }
}

function spanOf({ after, window, cutoff }: StudiedMetric): Span {
  const from = after === undefined ? 0 : millisecondsOf(after);
  return {
    from,
    until: window === undefined ? null : from + millisecondsOf(window),
    cutoff: cutoff?.getTime() ?? null,
  };
}

/** A unit counts once its window has closed or, where that never closes, has opened. */
function maturity({ run, asOf }: Study, { from, until, cutoff }: Span): Expression[] {
  const wait = until ?? from;
  if (wait === 0) return cutoff === null ? [] : [call('less', column('exposed'), value(new Date(cutoff)))];
  const horizon = Math.min(
    asOf.getTime(),
    cutoff ?? Infinity,
    run.endedAt ? Date.parse(run.endedAt) : Infinity,
  );
  return [call('atLeast', value(new Date(horizon - wait)), column('exposed'))];
}

function streamOf({ serverOnly = false, fault }: StudiedMetric, term: Term): Stream {
  const { event, dataset, filter, oncePer } = term;
  return { event, dataset, filter, oncePer, serverOnly, ...(dataset && fault && { isUnreadable: true }) };
}

function tallied(ask: (term: Term, total: Total) => string, term: Term): Tallied {
  return {
    count: ask(term, { of: 'count' }),
    ...(term.value !== undefined && {
      amounts: {
        added: ask(term, { of: 'added', value: term.value }),
        lowCurrency: ask(term, { of: 'lowCurrency' }),
        highCurrency: ask(term, { of: 'highCurrency' }),
      },
    }),
  };
}

/** The totals to keep for each unit, and how each metric is read from them. */
export interface Design {
  readonly parts: readonly Part[];
  readonly readings: readonly MetricReading[];
}

export function designOf(study: Study): Design {
  const parts = new Parts();
  const readings = study.metrics.map((metric): MetricReading => {
    const span = spanOf(metric);
    const nameOf = (term: Term, total: Total, period = span): string =>
      parts.ask(streamOf(metric, term), period, total);
    const within =
      (period: Span): Ask =>
      (term, total) =>
        column(nameOf(term, total, period));
    const reading = measure(metric, within(span), study.varianceReduction ? within(history) : undefined);
    const conditions = maturity(study, span);
    return {
      ...reading,
      y: when(conditions, reading.y),
      countsAll: conditions.length === 0,
      maturity: conditions[0],
      terms: metric.cutoff ? [] : termsOf(metric).map((term) => tallied(nameOf, term)),
    };
  });
  return { parts: parts.all, readings };
}

/** How each of the study's metrics is read from a row of `unitsOf`. */
export function readingsOf(study: Study): readonly MetricReading[] {
  return designOf(study).readings;
}
