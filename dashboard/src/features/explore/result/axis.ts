import { formatCell, timeOf } from './cells';
import { groupsOf, numberAt, type Placed, type Result, type Row } from './result';

const MOST_BUCKETS = 5000;

export interface Tick {
  cell: unknown;
  label: string;
  /** The period covers only part of the bucket, or the bucket is not over yet. */
  isPartial: boolean;
}

/** Whether the period of a cohort's row has ended, so that its share is final. */
export function isOver(
  row: Row,
  { cohort, period }: Record<'cohort' | 'period', Placed>,
  timeZone: string,
): boolean {
  const periods = { [cohort.grain ?? 'day']: (numberAt(row, period) ?? 0) + 1 };
  return timeOf(row[cohort.at], timeZone).plus(periods).toMillis() <= Date.now();
}

/** A column's values in order. Of buckets of time, also those of the period that have no rows. */
export function ticksOf(result: Result, column: Placed, timeZone: string, now = Date.now()): Tick[] {
  const cells = groupsOf(result.rows, [column]).map(([row]) => row[column.at]);
  const plain = cells.map((cell) => ({ cell, label: formatCell(cell, column, timeZone), isPartial: false }));
  const { grain } = column;
  const known = new Map(cells.filter(Boolean).map((cell) => [timeOf(cell, timeZone).toMillis(), cell]));
  if (!grain || known.size === 0) return plain;

  const from = result.period?.from ?? -Infinity;
  const until = Math.min(result.period?.until ?? Infinity, now);
  const first = Math.min(...known.keys());
  // Buckets after a cut are unknown, not empty.
  const last = Math.max(...known.keys(), result.period?.until && !result.truncated ? until - 1 : first);
  const ticks: Tick[] = [];
  for (let start = timeOf(known.get(first), timeZone); start.toMillis() <= last;) {
    const end = start.plus({ [grain]: 1 }).startOf(grain);
    if (ticks.length === MOST_BUCKETS) return plain;
    const cell =
      known.get(start.toMillis()) ?? (column.type === 'date' ? start.toISODate() : start.toUTC().toISO());
    const isPartial = start.toMillis() < from || (start.toMillis() < until && end.toMillis() > until);
    ticks.push({ cell, label: formatCell(cell, column, timeZone), isPartial });
    start = end;
  }
  return ticks;
}
