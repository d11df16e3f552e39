import { column, is } from './expression.js';
import type { EventDataset } from './model.js';
import type { Question } from './question.js';
import { select, top } from './relation.js';

function parsed(document: unknown): unknown {
  return typeof document === 'string' ? JSON.parse(document) : null;
}

/** What the newest events of one name carry. */
export function latestEventsOf(
  events: EventDataset,
  name: string,
  count: number,
): Question<Record<'properties' | 'context', unknown>[]> {
  return {
    plan: select({
      from: events.source,
      where: [...events.scope, is(events.nameAmong([name]), name)],
      columns: { time: events.time, properties: column('properties'), context: column('context') },
      ...top(count, 'time'),
    }),
    read: (rows) => rows.map((row) => ({ properties: parsed(row.properties), context: parsed(row.context) })),
  };
}
