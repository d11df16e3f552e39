import { eventNamesOf, type Metric, termsOf } from '../../metric/definition.js';
import { call, choice, type Expression, is, isIn, lacks, value } from '../expression.js';
import { usable } from '../amount.js';
import type { EventDataset, ExposureDataset } from '../model.js';
import type { Row } from '../moments.js';
import type { Question } from '../question.js';
import { select, top } from '../relation.js';
import { listedVariants } from './enrolment.js';

interface Arrivals {
  key: string;
  count: number;
  lastSeenAt: string | null;
  withoutUnit: number;
}

function countIf(...conditions: Expression[]): Expression {
  return call('count', choice([[call('and', ...conditions), value(1)]]));
}

/** Every exposure so far, by the variant that it names, whether or not it counts. */
export function exposureArrivalsOf(
  exposures: ExposureDataset,
  unit: string,
): Question<(Arrivals & { untrusted: number })[]> {
  return {
    plan: select({
      from: exposures.source,
      where: exposures.scope,
      groups: { key: exposures.variant },
      columns: {
        count: call('count'),
        last: call('max', exposures.time),
        withoutUnit: countIf(lacks(exposures.unitKey(unit))),
        untrusted: countIf(call('not', exposures.trusted)),
      },
      ...top(listedVariants, 'count', 'key'),
    }),
    read: (rows) =>
      rows.map((row) => ({ ...readArrivals(String(row.key), row), untrusted: Number(row.untrusted) })),
  };
}

/** Every event so far that each metric reads, from exposed units or not. A metric has an entry for each of its events. */
export function goalArrivalsOf(
  events: EventDataset,
  unit: string,
  metrics: readonly Metric[],
): Question<(Arrivals & { event: string; withoutValue: number })[]> {
  const sources = metrics.flatMap((metric) => {
    const terms = termsOf(metric);
    return eventNamesOf(terms).map((event) => ({
      key: metric.key,
      event,
      path: terms.find((term) => term.event === event && term.value)?.value,
    }));
  });
  const names = sources.map(({ event }) => event);
  const name = events.nameAmong(names);
  const withoutValue = sources.flatMap(({ event, path }, place): [string, Expression][] =>
    path
      ? [
          [
            `withoutValue${place}`,
            countIf(is(name, event), lacks(usable(call('toNumber', events.field(path))))),
          ],
        ]
      : [],
  );
  return {
    plan: select({
      from: events.source,
      where: [...events.scope, isIn(name, names)],
      groups: { name },
      columns: {
        count: call('count'),
        last: call('max', events.time),
        withoutUnit: countIf(lacks(events.unitKey(unit))),
        ...Object.fromEntries(withoutValue),
      },
    }),
    read: (rows) =>
      sources.map(({ key, event }, place) => {
        const row = rows.find((each) => each.name === event) ?? {};
        return { ...readArrivals(key, row), event, withoutValue: Number(row[`withoutValue${place}`] ?? 0) };
      }),
  };
}

function readArrivals(key: string, { count = 0, last, withoutUnit = 0 }: Row): Arrivals {
  const lastSeenAt = last instanceof Date ? last.toISOString() : null;
  return { key, count: Number(count), lastSeenAt, withoutUnit: Number(withoutUnit) };
}
