import { type Metric, termsOf } from '../../metric/definition.js';
import { call, choice, type Expression, is, isIn, lacks, value } from '../expression.js';
import { numberIn, usable } from '../amount.js';
import type { EventDataset, ExposureDataset } from '../model.js';
import type { Row } from '../moments.js';
import type { Question } from '../question.js';
import { select } from '../relation.js';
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
      top: { count: listedVariants, by: 'count' },
    }),
    read: (rows) =>
      rows.map((row) => ({ ...readArrivals(String(row.key), row), untrusted: Number(row.untrusted) })),
  };
}

/** Every event so far that each metric reads, from exposed units or not. */
export function goalArrivalsOf(
  events: EventDataset,
  unit: string,
  metrics: readonly Metric[],
): Question<(Arrivals & { event: string; withoutValue: number })[]> {
  const withoutValue = metrics
    .map((metric) => termsOf(metric)[0]!)
    .flatMap(({ event, value: sum }, place): [string, Expression][] =>
      sum === undefined
        ? []
        : [
            [
              `withoutValue${place}`,
              countIf(is(events.name, event), lacks(usable(numberIn(events.field(sum))))),
            ],
          ],
    );
  return {
    plan: select({
      from: events.source,
      where: [
        ...events.scope,
        isIn(
          events.name,
          metrics.map((metric) => termsOf(metric)[0]!.event),
        ),
      ],
      groups: { name: events.name },
      columns: {
        count: call('count'),
        last: call('max', events.time),
        withoutUnit: countIf(lacks(events.unitKey(unit))),
        ...Object.fromEntries(withoutValue),
      },
    }),
    read: (rows) =>
      metrics.map((metric, place) => {
        const [key, { event }] = [metric.key, termsOf(metric)[0]!];
        const row = rows.find(({ name }) => name === event) ?? {};
        return { ...readArrivals(key, row), event, withoutValue: Number(row[`withoutValue${place}`] ?? 0) };
      }),
  };
}

function readArrivals(key: string, { count = 0, last, withoutUnit = 0 }: Row): Arrivals {
  const lastSeenAt = last instanceof Date ? last.toISOString() : null;
  return { key, count: Number(count), lastSeenAt, withoutUnit: Number(withoutUnit) };
}
