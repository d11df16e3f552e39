import { DateTime } from 'luxon';
import { isCalendarGrain } from '../../query/buckets.js';
import type { Grain } from '../../query/period.js';
import type { Bench } from '../operator.js';
import type { Rows } from '../rows.js';
import type { Call } from '../stages.js';
import { faultAt } from '../syntax.js';
import type { Cell, ResultColumn } from '../table.js';
import { numeric } from './arguments.js';
import { type Bucket, bucketAt, bucketsFrom } from './calendar.js';

type Row = readonly Cell[];

export interface Point extends Bucket {
  /** The input's row. One is made up for a bucket that has none. */
  readonly row: Row;
  readonly isGiven: boolean;
  readonly value: number | null;
  /** False where the period or the present cuts the bucket short, so that its value says little. */
  readonly isWhole: boolean;
}

export interface SeriesSet {
  readonly columns: readonly ResultColumn[];
  readonly grain: Grain;
  /** The places of the buckets and of the measure among the columns. */
  readonly time: number;
  readonly measure: number;
  /** Each has a point for every bucket, from its first row to the last bucket that is over, and then `ahead` more. */
  readonly series: readonly (readonly Point[])[];
  /** The first bucket that is not over. */
  readonly next: Bucket;
  readonly rows: readonly Row[];
}

const MOST_SERIES = 200;
const MOST_POINTS = 100_000;

function placesOf(input: Rows, call: Call): { time: number; measure: number; grain: Grain } {
  const { columns } = input;
  const [formula] = call.args;
  const times = columns.filter(({ grain, type, role }) => role === 'dimension' && (grain ?? type === 'date'));
  if (input.model || times.length !== 1) {
    const advice = `Put a stage such as "by day(time) measure n = count()" before it, and write ${call.name}(n).`;
    throw faultAt(call, 'not-a-series', `${call.name} needs rows grouped by one bucket of time. ${advice}`);
  }
  const { expression } = formula!;
  const measure = columns.findIndex(
    ({ name }) => expression.op === 'context' && expression.path.length === 1 && expression.path[0] === name,
  );
  if (measure < 0) {
    const names = columns.filter(({ role }) => role === 'measure').map(({ name }) => name);
    const advice = names.length > 0 ? `Choose from: ${names.join(', ')}.` : 'Measure something before it.';
    throw faultAt(formula!, 'unknown-field', `${call.name} takes the name of a column. ${advice}`);
  }
  numeric(input, formula!);
  return { time: columns.indexOf(times[0]!), measure, grain: times[0]!.grain ?? 'day' };
}

/** Splits rows into one series for each combination of their other dimensions. */
export async function seriesOf(input: Rows, call: Call, ahead: number, bench: Bench): Promise<SeriesSet> {
  const { time, measure, grain } = placesOf(input, call);
  const { columns, rows } = await bench.fetch(input);
  const { now, timeZone } = bench.world;
  const refuse = (problem: string): never => {
    throw faultAt(call, 'too-large', `${call.name} takes ${problem}`);
  };
  const isKey = (at: number): boolean => at !== time && at !== measure && columns[at]!.role === 'dimension';
  const groups = new Map<string, Map<Cell, Row>>();
  for (const row of rows.filter((each) => each[time] !== null)) {
    const key = JSON.stringify(row.filter((_, at) => isKey(at)));
    const group = groups.get(key) ?? new Map<Cell, Row>();
    if (group.has(row[time]!))
      throw faultAt(
        call,
        'not-a-series',
        `Two rows have the bucket ${row[time] as string}. Group them first.`,
      );
    groups.set(key, group.set(row[time]!, row));
  }
  if (groups.size > MOST_SERIES)
    refuse(`at most ${MOST_SERIES} series, not ${groups.size}. Group by less, or narrow it with "where".`);

  const cells = [...groups.values()].flatMap((group) => [...group.keys()] as string[]).sort();
  const at = (cell: string): Bucket => bucketAt(DateTime.fromISO(cell, { zone: timeZone }), grain);
  // Rows with no period may be of any time, so their series ends where they do.
  const until = input.period.until ?? (cells.length > 0 ? at(cells.at(-1)!).until : now);
  const next = bucketAt(DateTime.fromMillis(Math.min(until, now), { zone: timeZone }), grain);
  const first = cells.length > 0 && at(cells[0]!).from < next.from ? at(cells[0]!) : next;
  const count = Math.round(next.start.diff(first.start, grain).get(grain)) + ahead;
  if (count * groups.size > MOST_POINTS) {
    const wider = isCalendarGrain(grain) ? '' : ', or group by a longer bucket';
    refuse(`at most ${MOST_POINTS} points, not ${count * groups.size}. Narrow it with "during"${wider}.`);
  }
  const buckets = await bucketsFrom(first, grain, count);

  const series = [...groups.values()].map((group) => {
    const [sample] = group.values();
    const blank = sample!.map((cell, place) => (isKey(place) ? cell : null));
    const start = buckets.findIndex(({ cell, from }) => group.has(cell) || from >= next.from);
    return buckets.slice(start < 0 ? count : start).map((bucket): Point => {
      const row = group.get(bucket.cell);
      const given = row?.[measure];
      return {
        ...bucket,
        row: row ?? blank.with(time, bucket.cell),
        isGiven: row !== undefined,
        value: typeof given === 'number' ? given : columns[measure]!.additive ? 0 : null,
        isWhole: bucket.from < next.from && bucket.from >= (input.period.from ?? -Infinity),
      };
    });
  });
  return { columns, grain, time, measure, series, next, rows };
}
