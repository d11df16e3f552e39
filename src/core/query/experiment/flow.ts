import { type Hour, HOUR_MS } from '../../health/silence.js';
import { call, type Expression, isIn, value } from '../expression.js';
import type { Dataset } from '../model.js';
import type { Question } from '../question.js';
import { select } from '../relation.js';
import { ofRun } from './enrolment.js';
import { isBefore, isFrom, type Study } from './study.js';

/** The times of the run's first and last exposure. Null before the first. */
export function exposedSpanOf(study: Study): Question<{ first: Date; last: Date } | null> {
  const { source, time } = study.exposures;
  return {
    plan: select({
      from: source,
      where: ofRun(study),
      columns: { first: call('min', time), last: call('max', time) },
    }),
    read: ([row]) => (row?.first ? (row as { first: Date; last: Date }) : null),
  };
}

function hoursOf(rows: Dataset, where: Expression[], name: Expression): Question<(name: string) => Hour[]> {
  const hour = call('floor', call('divide', call('milliseconds', rows.time), value(HOUR_MS)));
  return {
    plan: select({ from: rows.source, where, groups: { name, hour }, columns: { count: call('count') } }),
    read: (found) => (wanted) =>
      found
        .filter((row) => row.name === wanted)
        .map((row) => ({ start: Number(row.hour) * HOUR_MS, count: Number(row.count) }))
        .sort((a, b) => a.start - b.start),
  };
}

/** The run's exposures, hour by hour. */
export function exposureHoursOf(study: Study): Question<Hour[]> {
  const { plan, read } = hoursOf(study.exposures, ofRun(study), value(''));
  return { plan, read: (rows) => read(rows)('') };
}

function eventsIn({ events }: Study, names: readonly string[], from: Date, until: Date): Expression[] {
  const isNamed = isIn(events.nameAmong(names), names);
  return [...events.scope, isNamed, isFrom(events.time, from), isBefore(events.time, until)];
}

/** Those of the names that nobody's event has in a span. */
export function absentOf(
  study: Study,
  names: readonly string[],
  from: Date,
  until: Date,
): Question<string[]> {
  const { source, nameAmong } = study.events;
  const where = eventsIn(study, names, from, until);
  return {
    plan: select({ from: source, where, groups: { name: nameAmong(names) }, columns: {} }),
    read: (rows) => names.filter((name) => !rows.some((row) => row.name === name)),
  };
}

/** Everyone's events of these names, hour by hour. */
export function eventHoursOf(
  study: Study,
  names: readonly string[],
  from: Date,
  until: Date,
): Question<(name: string) => Hour[]> {
  return hoursOf(study.events, eventsIn(study, names, from, until), study.events.nameAmong(names));
}
