import type { Tile } from '../boards';

export type Starter = Pick<Tile, 'title' | 'pipeline' | 'chart'>;

function starter(title: string, kind: Tile['chart']['kind'], stages: string): Starter {
  return { title, chart: { kind }, pipeline: `from events\n| during last 30 days\n| ${stages}` };
}

/** They work on any project's events. */
export const starters = [
  starter('Active users', 'number', 'measure users = distinct(userId)'),
  starter('Users by day', 'line', 'by day(time) measure users = distinct(userId)'),
  starter('Events by day', 'line', 'by day(time) measure events = count()'),
  starter('Top events', 'bar', 'by event measure events = count()\n| sort events desc\n| limit 10'),
];
