import { eventNamesOf, termsOf } from '../../metric/definition.js';
import { placeholderIds } from '../../placeholder.js';
import { call, isIn, lacks } from '../expression.js';
import type { Question } from '../question.js';
import { select, union } from '../relation.js';
import { sentForRun } from './enrolment.js';
import { isFrom, type Study, whileLive } from './study.js';

export interface Placeholders {
  /** In the order of the alphabet. */
  ids: string[];
  exposures: number;
  /** Those that a metric reads, and calls such as `identify`. */
  events: number;
}

/** What the run has lost to placeholder ids. */
export function placeholdersOf(study: Study): Question<Placeholders> {
  const { run, events, exposures, metrics } = study;
  const id = exposures.unitId(run.unit);
  const names = eventNamesOf(metrics.flatMap(termsOf));
  const isLost = call('and', isIn(events.nameAmong(names), names), lacks(events.unitKey(run.unit)));
  return {
    plan: union(
      select({
        from: exposures.source,
        where: [...sentForRun(study), lacks(exposures.unitKey(run.unit)), isIn(id, placeholderIds)],
        groups: { id },
        columns: { exposures: call('count') },
      }),
      select({
        from: events.source,
        where: [
          ...events.scope,
          call('has', events.placeholder),
          isFrom(events.time, run.startedAt),
          ...whileLive(run, events.time),
          call('or', isLost, lacks(events.name)),
        ],
        groups: { id: events.placeholder },
        columns: { events: call('count') },
      }),
    ),
    read: (rows) => {
      const total = (name: string): number => rows.reduce((sum, row) => sum + Number(row[name] ?? 0), 0);
      const ids = [...new Set(rows.map((row) => String(row.id)))].sort();
      return { ids, exposures: total('exposures'), events: total('events') };
    },
  };
}
