import { DateTime, type DurationLikeObject } from 'luxon';
import type { Grain } from '../../query/period.js';
import type { Operator } from '../operator.js';
import type { Call } from '../stages.js';
import { faultAt } from '../syntax.js';
import type { Cell } from '../table.js';
import { checkUsage, numeric } from './arguments.js';
import { bucketAt } from './calendar.js';
import { earlierRows } from './earlier.js';
import { isDistinctCount } from './measures.js';
import { figures, resultOf } from './result.js';

/** The bucket that an earlier one is compared with. Undefined for such as 31 January, a month on. */
function counterpart(
  time: DateTime,
  grain: Grain,
  shift: DurationLikeObject,
  call: Call,
): string | undefined {
  const later = time.plus(shift);
  if (later.minus(shift).toISODate() !== time.toISODate()) return undefined;
  const { cell, start } = bucketAt(later, grain);
  if (start.toISODate() === later.toISODate()) return cell;
  const message = `The ${grain}s of the two periods do not line up. Choose a period of whole ${grain}s, or group by day.`;
  throw faultAt(call, 'uneven-periods', message);
}

export const compare: Operator = {
  name: 'compare',
  signature: 'compare(measure, to = "previous") by fields',
  description: 'A measure beside its value in the period before, a week earlier or a year earlier.',

  async apply(input, call, by, bench) {
    checkUsage(compare, call, { args: [1, 1], options: ['to'] });
    const earlier = earlierRows(input, call, bench);
    const measures = [{ formula: call.args[0]! }];
    numeric(input, call.args[0]!);
    const { columns, rows } = await bench.fetch(input.group(by, measures));
    const past = await bench.fetch(earlier.rows.group(by, measures));

    const moved = new Map<string, string | undefined>();
    const move = (cell: Cell, at: number): Cell | undefined => {
      const { grain } = columns[at]!;
      if (!grain || typeof cell !== 'string') return cell;
      const time = (): DateTime => DateTime.fromISO(cell, { zone: bench.world.timeZone });
      if (!moved.has(grain + cell)) moved.set(grain + cell, counterpart(time(), grain, earlier.shift, call));
      return moved.get(grain + cell);
    };
    const pairs = new Map<string, { cells: Cell[]; now?: Cell; before?: Cell }>();
    for (const row of rows)
      pairs.set(JSON.stringify(row.slice(0, -1)), { cells: row.slice(0, -1), now: row.at(-1)! });
    for (const row of past.rows) {
      const cells = row.slice(0, -1).map(move);
      if (!cells.every((cell) => cell !== undefined)) continue;
      pairs.set(JSON.stringify(cells), { cells, ...pairs.get(JSON.stringify(cells)), before: row.at(-1)! });
    }

    const none = columns.at(-1)!.additive || isDistinctCount(input, call.args[0]!, bench) ? 0 : null;
    const compared = [...pairs.values()]
      .sort((a, b) => inOrder(a.cells, b.cells))
      .map((pair) => {
        const [now, before] = [pair.now ?? none, pair.before ?? none] as [number | null, number | null];
        const change = now === null || before === null ? null : now - before;
        return [
          ...pair.cells,
          now,
          before,
          change,
          change === null || !before ? null : change / Math.abs(before),
        ];
      });
    return resultOf(bench, call, [...columns, ...figures('before', 'change', 'percent')], compared);
  },
};

/** As a grouping is sorted, with empty values last. */
function inOrder(a: readonly Cell[], b: readonly Cell[]): number {
  const at = a.findIndex((cell, place) => cell !== b[place]);
  if (at < 0) return 0;
  return a[at] === null || (b[at] !== null && a[at]! > b[at]!) ? 1 : -1;
}
