import { countOf, formatCount, listOf, sum } from '../../../ui/figures';
import { isOver } from './axis';
import { formatCell, formatFigure, formatPercent, labelOf, titleOf, wordsOf } from './cells';
import { binsOf, chartsFor, cohortsOf, funnelOf, isTemporal, splitBefore, timelineOf } from './charts';
import { findingSentence, findingsOf } from './findings';
import { type Move, sharpestMove } from './move';
import {
  dimensionsOf,
  groupsOf,
  measuresOf,
  named,
  numberAt,
  type Placed,
  type Result,
  type Row,
  type Span,
} from './result';
import { seriesOf } from './series';
import { totalsBy } from './totals';

export interface Sentence {
  text: string;
  /** The move that it names. */
  move?: { pick: Span[]; against: Move['against'] };
}

const totalOf = (rows: readonly Row[], column: Placed): number =>
  sum(rows.map((row) => numberAt(row, column) ?? 0));

function mostOf<Item>(items: readonly Item[], size: (item: Item) => number | undefined): Item {
  return items.reduce((best, item) => ((size(item) ?? -Infinity) > (size(best) ?? -Infinity) ? item : best));
}

function ofFunnel(result: Result, timeZone: string): string {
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

function ofCohorts(result: Result, timeZone: string): string {
  const { cohort, period, size, units } = cohortsOf(result)!;
  const first = result.rows.filter((row) => row[period.at] === 0);
  const next = result.rows.filter((row) => row[period.at] === 1 && isOver(row, { cohort, period }, timeZone));
  const grain = cohort.grain ?? 'period';
  const started = `${formatCount(totalOf(first, size))} started.`;
  if (next.length === 0) return `${started} Their next ${grain} is not over yet.`;
  return `${started} Of those whose next ${grain} is over, ${formatPercent(totalOf(next, units) / totalOf(next, size))} came back in it.`;
}

function ofBins(result: Result): string {
  const { low, high, count } = binsOf(result)!;
  const peak = mostOf(groupsOf(result.rows, [low]), (rows) => totalOf(rows, count));
  const all = totalOf(result.rows, count);
  const [from, to] = [low, high].map((end) => formatFigure(numberAt(peak[0], end) ?? 0));
  return `${countOf(all, 'value')}, most often from ${from} to ${to} (${formatPercent(totalOf(peak, count) / all)}).`;
}

function ofTimeline(result: Result, timeZone: string): string {
  const { time, type } = timelineOf(result)!;
  const { rows } = result;
  const exposures = rows.filter((row) => row[type.at] === 'exposure').length;
  const days = [rows.at(-1), rows[0]].map((row) =>
    formatCell(row?.[time.at], { ...time, grain: 'day' }, timeZone),
  );
  const when = days[0] === days[1] ? `on ${days[0]}` : `from ${days.join(' to ')}`;
  return `${countOf(rows.length - exposures, 'event')} and ${countOf(exposures, 'exposure')} ${when}.`;
}

function ofSeries(result: Result, timeZone: string): Sentence {
  const series = seriesOf(result, timeZone)[0]!;
  const { axis, ticks, plot, marks } = series;
  const when = (at: number): string =>
    `${{ day: 'on', week: 'in the week of', hour: 'on', minute: 'on' }[axis.grain as string] ?? 'in'} ${ticks[at]?.label}`;
  if (named(result, 'anomaly')) {
    const last = marks.length > 0 ? Math.max(...marks.map(([at]) => at)) : undefined;
    return {
      text:
        last === undefined
          ? 'Nothing is outside its expected range.'
          : `${countOf(marks.length, 'point')} outside the expected range, ${marks.length > 1 ? 'the last ' : ''}${when(last)}.`,
    };
  }
  const { estimate, lower, upper } = (named(result, 'forecast') && plot.lines[1]?.points.at(-1)) ?? {};
  if (estimate !== undefined && lower !== undefined && upper !== undefined)
    return {
      text: `${plot.lines[0]?.name}: ${formatFigure(estimate)} expected ${when(ticks.length - 1)} (${formatFigure(lower)} to ${formatFigure(upper)}).`,
    };
  const move = sharpestMove(series);
  if (!move) return { text: ticks.length > 3 ? `No ${axis.grain ?? 'point'} moved sharply.` : '' };
  const { at, before, after, against } = move;
  const size =
    before === 0 ? `from 0 to ${formatFigure(after)}` : `${formatPercent(Math.abs(after / before - 1))}`;
  const base = against === 'week' ? 'a week earlier' : `the ${axis.grain ?? 'one'} before`;
  return {
    text: `It ${after > before ? 'rose' : 'fell'} ${size} ${when(at)}, against ${base}.`,
    move: { pick: [{ column: axis.name, first: ticks[at]?.cell, last: ticks[at]?.cell }], against },
  };
}

/** What the result says, in a sentence or two. `totals` are the same measures by fewer dimensions. */
export function sentenceOf(result: Result, timeZone: string, totals?: readonly Result[]): Sentence {
  const { rows, truncated } = result;
  const findings = findingsOf(result);
  if (findings) return { text: findingSentence(findings) };
  if (rows.length === 0) return { text: 'No rows match.' };
  const counted = `${truncated ? 'More than ' : ''}${countOf(rows.length, 'row')}.`;
  const [kind] = chartsFor(result);
  const ofOperator = { funnel: ofFunnel, cohort: ofCohorts, histogram: ofBins }[kind as string];
  if (ofOperator) return { text: truncated ? counted : ofOperator(result, timeZone) };
  if (timelineOf(result) && !truncated) return { text: ofTimeline(result, timeZone) };
  if (kind === 'table') return { text: counted };

  const [dimensions, measures] = [dimensionsOf(result), measuresOf(result)];
  const figuresOf = (cellOf: (measure: Placed) => unknown): string =>
    listOf(
      measures.map((measure) => {
        const figure = formatCell(cellOf(measure), measure, timeZone);
        return /^[a-z]+[^s_]s$/.test(measure.name)
          ? `${figure} ${measure.name}`
          : `${wordsOf(measure)} ${figure}`;
      }),
    ).replace(/^./u, (letter) => letter.toUpperCase());
  if (kind === 'number') return { text: `${figuresOf(({ at }) => rows[0]?.[at])}.` };

  const total = totalsBy(totals, []);
  const overall = total ? `${figuresOf((measure) => total([], measure))} in all. ` : '';
  const time = dimensions.find(isTemporal);
  const overTime = [result, ...(totals ?? [])].find(
    (each) =>
      each.rows.length > 0 &&
      (named(each, 'lower', 'upper') ??
        dimensionsOf(each)
          .map(({ name }) => name)
          .join() === time?.name),
  );
  if (time && overTime && !overTime.truncated) {
    const { text, move } = ofSeries(overTime, timeZone);
    const subject = measures.length > 1 && move ? text.replace('It', titleOf(measures[0]!)) : text;
    return { text: (overall + subject).trim() || counted, move };
  }
  const measure = measures.find(({ type }) => type === 'number')!;
  const top = mostOf(rows, (row) => numberAt(row, measure));
  const [most = 0, all] = [numberAt(top, measure), total?.([], measure)];
  const share =
    measure.additive && typeof all === 'number' && all >= most && most > 0
      ? ` (${formatPercent(most / all)})`
      : '';
  return {
    text: `${overall}${labelOf(top, dimensions, timeZone)} is highest${truncated ? ' of those shown' : ''}, with ${formatFigure(most)}${share}.`,
  };
}
