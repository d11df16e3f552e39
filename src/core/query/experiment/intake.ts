import { call, column, value, when } from '../expression.js';
import type { Question } from '../question.js';
import { type Relation, select } from '../relation.js';
import { isBefore, isFrom } from './study.js';
import { isCounted } from './units.js';

/** The units first exposed between each of the `midnights` and the next, for the days that began after the first unit came. */
export function intakeOf(units: Relation, midnights: readonly Date[]): Question<number[]> {
  const exposed = column('exposed');
  const days = midnights.slice(1).map((end, at) => ({ name: `day${at}`, start: midnights[at] ?? end, end }));
  const counts = days.map(
    ({ name, start, end }) =>
      [name, call('count', when([isFrom(exposed, start), isBefore(exposed, end)], value(true)))] as const,
  );
  return {
    plan: select({
      from: units,
      where: isCounted,
      columns: { first: call('min', call('milliseconds', exposed)), ...Object.fromEntries(counts) },
    }),
    read: ([row = {}]) =>
      days
        .filter(({ start }) => start.getTime() >= Number(row.first ?? Infinity))
        .map(({ name }) => Number(row[name])),
  };
}
