import { countOf, formatCount, sum } from '../../../ui/figures';
import { isOver } from './axis';
import { formatCell, formatFigure, formatPercent, labelOf } from './cells';
import { binsOf, cohortsOf, comparisonOf, funnelOf, splitBefore, timelineOf } from './charts';
import { dimensionsOf, groupsOf, numberAt, type Placed, type Result, type Row } from './result';

const totalOf = (rows: readonly Row[], column: Placed): number =>
  sum(rows.map((row) => numberAt(row, column) ?? 0));

export function mostOf<Item>(items: readonly Item[], size: (item: Item) => number | undefined): Item {
  return items.reduce((best, item) => ((size(item) ?? -Infinity) > (size(best) ?? -Infinity) ? item : best));
}

export function ofFunnel(result: Result, timeZone: string): string {
  const { step, name, units } = funnelOf(result)!;
  const split = splitBefore(result, step);
  const groups = groupsOf(result.rows, split);
  const rateOf = (rows: Row[]): number =>
    (numberAt(rows.at(-1), units) ?? 0) / (numberAt(rows[0], units) || 1);
  const steps = groupsOf(result.rows, [step]).map((rows) => ({
    name: String(rows[0][name.at]),
    units: totalOf(rows, units),
  }));
  const [first, last] = [steps[0]!, steps.at(-1)!];
  if (first.units === 0) return `Nobody did ${first.name}.`;
  const whole = `${formatPercent(last.units / first.units)} of the ${formatCount(first.units)} who did ${first.name} went on to ${last.name}.`;
  // A small group's rate says little.
  const large = groups.filter(([row]) => (numberAt(row, units) ?? 0) >= first.units / 50);
  if (large.length > 1) {
    const [best, worst] = [1, -1]
      .map((sign) => mostOf(large, (rows) => sign * rateOf(rows)))
      .map((rows) => `${formatPercent(rateOf(rows))} for ${labelOf(rows[0], split, timeZone)}`);
    return best === worst ? whole : `${whole} It ranges from ${worst} to ${best}.`;
  }
  const losses = steps.slice(1).map((each, at) => ({ ...each, lost: steps[at]!.units - each.units }));
  return losses.length > 1 && last.units < first.units
    ? `${whole} Most are lost before ${mostOf(losses, ({ lost }) => lost).name}.`
    : whole;
}

export function ofCohorts(result: Result, timeZone: string): string {
  const { cohort, period, size, units } = cohortsOf(result)!;
  const first = result.rows.filter((row) => row[period.at] === 0);
  const next = result.rows.filter((row) => row[period.at] === 1 && isOver(row, { cohort, period }, timeZone));
  const grain = cohort.grain ?? 'period';
  const started = `${formatCount(totalOf(first, size))} started.`;
  if (next.length === 0) return `${started} Their next ${grain} is not over yet.`;
  return `${started} Of those whose next ${grain} is over, ${formatPercent(totalOf(next, units) / totalOf(next, size))} came back in it.`;
}

export function ofBins(result: Result): string {
  const { low, high, count } = binsOf(result)!;
  const peak = mostOf(groupsOf(result.rows, [low]), (rows) => totalOf(rows, count));
  const all = totalOf(result.rows, count);
  const [from, to] = [low, high].map((end) => formatFigure(numberAt(peak[0], end) ?? 0));
  return `${countOf(all, 'value')}, most often from ${from} to ${to} (${formatPercent(totalOf(peak, count) / all)}).`;
}

export function ofComparison(result: Result, timeZone: string): string {
  const { before, change } = comparisonOf(result)!;
  const top = mostOf(result.rows, (row) => Math.abs(numberAt(row, change) ?? 0));
  const [from = 0, by = 0] = [numberAt(top, before), numberAt(top, change)];
  if (by === 0) return 'Nothing that both periods have has changed.';
  return `${labelOf(top, dimensionsOf(result), timeZone)} changed most, from ${formatFigure(from)} to ${formatFigure(from + by)}.`;
}

export function ofTimeline(result: Result, timeZone: string): string {
  const { time, type } = timelineOf(result)!;
  const { rows } = result;
  const exposures = rows.filter((row) => row[type.at] === 'exposure').length;
  const days = [rows.at(-1), rows[0]].map((row) =>
    formatCell(row?.[time.at], { ...time, grain: 'day' }, timeZone),
  );
  const when = days[0] === days[1] ? `on ${days[0]}` : `from ${days.join(' to ')}`;
  return `${countOf(rows.length - exposures, 'event')} and ${countOf(exposures, 'exposure')} ${when}.`;
}
