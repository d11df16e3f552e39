import { countOf, listOf } from '../../../ui/figures';
import { formatCell, formatFigure, formatPercent, labelOf, titleOf, wordsOf } from './cells';
import { chartsFor, comparisonOf, isTemporal, timelineOf } from './charts';
import { findingSentence, findingsOf } from './findings';
import { type Move, sharpestMove } from './move';
import { mostOf, ofBins, ofCohorts, ofComparison, ofFunnel, ofTimeline } from './operator-sentences';
import { dimensionsOf, measuresOf, named, numberAt, type Placed, type Result, type Span } from './result';
import { seriesOf } from './series';
import { totalsBy } from './totals';

export interface Sentence {
  text: string;
  /** The move that it names. */
  move?: { pick: Span[]; against: Move['against'] };
}

const roughly = (value: number): string => formatFigure(Math.abs(value) < 100 ? value : Math.round(value));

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
      text: `${plot.lines[0]?.name}: ${roughly(estimate)} expected ${when(ticks.length - 1)} (${roughly(lower)} to ${roughly(upper)}).`,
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
  if (kind === 'table' && comparisonOf(result) && !truncated) return { text: ofComparison(result, timeZone) };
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
